//! What a move did, what a hint says and how the alarm ended, in the player's words.

use language::{plural, tr};
use puzzle::warden::{Best, Piece};

use super::defence::{Defence, Refusal};
use super::hints::Nearness;
use super::state::{LastMove, Warden};
use crate::game::board::Ink;

/// A few words, to stand over the cell.
pub(super) fn refusal_tag(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Guarded | Refusal::NotFloor | Refusal::Occupied => tr!("Not here"),
        Refusal::NoneLeft => tr!("None left"),
        Refusal::SealsAngelIn => tr!("That seals Angel in"),
    }
}

fn refusal_sentence(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Guarded => tr!("That guard is not yours to move. Pieces go on empty floor."),
        Refusal::NotFloor | Refusal::Occupied => tr!("Pieces go on empty floor."),
        Refusal::NoneLeft => tr!("You have none left. Take one back, or drag it somewhere else."),
        Refusal::SealsAngelIn => {
            tr!("That would seal Angel in. Some team must be able to reach her.")
        }
    }
}

/// Where things stand. `best` is `None` while the target is being worked out.
pub(super) fn status(
    defence: &Defence,
    last_move: Option<LastMove>,
    best: Option<&Best>,
) -> (String, Ink) {
    let was_refused = last_move.is_some_and(|last| last.refusal.is_some());
    if let Some(best) = best
        && !was_refused
        && best.ticks > best.par
        && defence.ticks() >= best.ticks
    {
        let sentence = if best.is_proved {
            tr!("No warden could do better. Sound the alarm!")
        } else {
            tr!("That is as slow as any that was found. Sound the alarm!")
        };
        return (sentence.to_owned(), Ink::Angel);
    }
    let news = last_move.and_then(|last| news_of(defence, last));
    news.unwrap_or_else(|| (task(defence.par, best), Ink::Team))
}

pub(super) fn rescue_time(defence: &Defence) -> String {
    plural!(
        "The rescue now takes {n} tick.",
        "The rescue now takes {n} ticks.",
        defence.ticks()
    )
}

pub(super) fn in_hand(warden: &Warden) -> String {
    let left = warden.defence.left(warden.picked);
    match warden.picked {
        Piece::Wall => plural!(
            "You have {n} barricade to place.",
            "You have {n} barricades to place.",
            left
        ),
        Piece::Guard => plural!(
            "You have {n} guard to place.",
            "You have {n} guards to place.",
            left
        ),
    }
}

/// What a move did, or why it was refused.
pub(super) fn news_of(defence: &Defence, last: LastMove) -> Option<(String, Ink)> {
    match last.refusal {
        Some(refusal) => Some((refusal_sentence(refusal).to_owned(), Ink::Guard)),
        None => Some((effect(defence, last)?, Ink::Team)),
    }
}

fn effect(defence: &Defence, last: LastMove) -> Option<String> {
    let former = defence.former_route()?;
    let now = defence.ticks();
    let was_in_their_way = former.cells().contains(&last.at);
    Some(if now > former.ticks() {
        plural!(
            "That costs them {n} tick more.",
            "That costs them {n} ticks more.",
            now - former.ticks()
        )
    } else if now < former.ticks() {
        plural!(
            "That saves them {n} tick.",
            "That saves them {n} ticks.",
            former.ticks() - now
        )
    } else if was_in_their_way || *former != defence.layout().route {
        tr!("Still {now}: another route is just as quick.")
    } else {
        tr!("Still {now}: their route does not pass that cell.")
    })
}

fn task(par: u32, best: Option<&Best>) -> String {
    match best {
        None => tr!("It took {par} before you came.\nWorking out the target…"),
        Some(best) if !best.is_proved => {
            tr!(
                "It took {par} before you came.\nThe best found is {ticks}, unproved.",
                ticks = best.ticks
            )
        }
        Some(best) if best.ticks == par => {
            tr!("These pieces cannot slow this rescue at all.").to_owned()
        }
        Some(best) => tr!(
            "It took {par} before you came.\nThe best warden makes it {ticks}.",
            ticks = best.ticks
        ),
    }
}

/// `is_certain` says that every best answer is known.
pub(super) fn closeness(nearness: &Nearness, placed: usize, is_certain: bool) -> String {
    let shared = nearness.shared;
    match (placed, shared) {
        (0, _) => tr!("Place a piece, and ask again.").to_owned(),
        _ if !is_certain => plural!(
            "At least {shared} of your {n} piece would be in one best answer.",
            "At least {shared} of your {n} pieces would be in one best answer.",
            placed
        ),
        (1, 0) => tr!("No best answer has a piece like yours there.").to_owned(),
        (1, _) => tr!("Your piece is part of a best answer.").to_owned(),
        (_, 0) => tr!("None of your pieces is in a best answer.").to_owned(),
        _ if shared == placed => tr!("All {placed} of your pieces belong to one best answer."),
        _ => plural!(
            "{n} of your {placed} pieces belongs to one best answer.",
            "{n} of your {placed} pieces belong to one best answer.",
            shared
        ),
    }
}

pub(super) fn shown_piece(nearness: &Nearness) -> String {
    match nearness.missing {
        Some((pos, Piece::Wall)) => tr!("A best answer has a barricade at {pos}."),
        Some((pos, Piece::Guard)) => tr!("A best answer has a guard at {pos}."),
        None => tr!("You have all the pieces of a best answer.").to_owned(),
    }
}

pub(super) fn outcome(ticks: u32, best: &Best) -> String {
    if ticks == best.par {
        tr!("They were not slowed at all. Put a piece in their way.").to_owned()
    } else if ticks < best.ticks {
        plural!(
            "You held them for {n} tick. They can be held for {more} more.",
            "You held them for {n} ticks. They can be held for {more} more.",
            ticks,
            more = best.ticks - ticks
        )
    } else if best.is_proved {
        plural!(
            "You held them for {n} tick. No warden could do better!",
            "You held them for {n} ticks. No warden could do better!",
            ticks
        )
    } else {
        plural!(
            "You held them for {n} tick. Nothing slower has been found.",
            "You held them for {n} ticks. Nothing slower has been found.",
            ticks
        )
    }
}
