//! Opening a day's Siege, and the links that challenge a friend to it: `#siege/DATE/SCORE/PROOF`.

use bevy::prelude::*;
use jiff::civil::Date;
use language::{plural, tr};
use puzzle::warden::siege::{Challenge, ChallengeError};

use super::daily::FIRST_DAY;
use crate::game::base::{Mode, Notices};
use crate::game::document::{OpenLevel, Source, siege_level, siege_of};
use crate::game::files::{CopyNamedLink, LinksAppExt, ShowAddress};
use crate::game::platform::WallClock;
use crate::game::store::{Progress, Record};

const LINK_NAME: &str = "siege";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play)
        .add_observer(follow_link)
        .add_observer(challenge_a_friend);
    app.add_link_with_parts(LINK_NAME, |parts| FollowSiegeLink(parts[1..].to_vec()));
}

#[derive(Event, Clone, PartialEq)]
pub(super) struct PlaySiege(pub Date);

/// With the player's best score in that day's Siege.
#[derive(Event, Clone, PartialEq)]
pub struct ChallengeAFriend(pub Date);

/// With the parts of the link that follow its name.
#[derive(Event, Clone)]
struct FollowSiegeLink(Vec<String>);

#[derive(Debug, thiserror::Error)]
enum LinkError {
    #[error("{}", tr!("there is no Siege for {date} yet. Is this computer's date right?", date = .0))]
    TooEarly(Date),
    #[error("{}", tr!("{cause}.", cause = .0))]
    Challenge(#[from] ChallengeError),
}

fn play(request: On<PlaySiege>, mut commands: Commands) {
    let date = request.0;
    let opening = OpenLevel::new(siege_level(date), Source::Daily(date)).in_mode(Mode::Play);
    commands.trigger(opening.then(ShowAddress(format!("{LINK_NAME}/{date}"))));
}

fn follow_link(
    link: On<FollowSiegeLink>,
    clock: Res<WallClock>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match read_link(&link.0, clock.today()) {
        Ok((date, score_to_beat)) => {
            if let Some(ticks) = score_to_beat {
                commands.trigger(Record::Challenge(date, ticks));
            }
            commands.trigger(PlaySiege(date));
        }
        Err(cause) => notices.error(tr!("The link could not be opened: {cause}")),
    }
}

/// The day, and any score that the link proves.
fn read_link(parts: &[String], today: Date) -> Result<(Date, Option<u32>), LinkError> {
    // A chat can take the end of a sentence for part of the link.
    let parts: Vec<&str> = parts
        .iter()
        .map(|part| part.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric()))
        .collect();
    let Some((date, challenge)) = parts.split_first() else {
        return Ok((today, None));
    };

    let date = date.parse().ok().filter(|&date| date >= FIRST_DAY);
    let date: Date = date.ok_or(ChallengeError::Damaged)?;
    // It may be tomorrow already where the friend lives.
    if date.yesterday().is_ok_and(|eve| eve > today) {
        return Err(LinkError::TooEarly(date));
    }

    let challenge = match challenge {
        [] => return Ok((date, None)),
        [ticks, proof] => Challenge {
            ticks: ticks.parse().map_err(|_| ChallengeError::Damaged)?,
            proof: (*proof).to_owned(),
        },
        _ => return Err(ChallengeError::Damaged.into()),
    };
    challenge.check(&siege_of(date))?;
    Ok((date, Some(challenge.ticks)))
}

fn challenge_a_friend(
    request: On<ChallengeAFriend>,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    let date = request.0;
    let best = progress
        .sieges
        .score(date)
        .map(|score| score.placement.placement());
    let Some(Challenge { ticks, proof }) =
        best.and_then(|best| Challenge::new(&siege_of(date), &best))
    else {
        return;
    };
    commands.trigger(CopyNamedLink {
        title: tr!("Challenge a friend"),
        explanation: tr!("The link opens this Siege with your best as the score to beat. It does not show your pieces."),
        message: plural!("I held them for {n} tick in Angel Rescue's Siege of {date}. Can you beat that?", "I held them for {n} ticks in Angel Rescue's Siege of {date}. Can you beat that?", ticks),
        target: format!("{LINK_NAME}/{date}/{ticks}/{proof}"),
    });
}
