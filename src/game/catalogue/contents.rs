//! Which files make up each set, and the story that goes with them.

use language::{Phrase, phrase};
use puzzle::level::Place;

pub(crate) struct Chapter {
    pub place: Place,
    /// What its puzzles are about.
    pub blurb: Phrase,
    /// A line of story for the card before it, and for the card after it.
    pub opening: Phrase,
    pub closing: Phrase,
    pub(super) files: &'static [&'static str],
}

pub(crate) const LEVELS_PER_CHAPTER: usize = 6;

macro_rules! levels {
    ($folder:literal: $($file:literal),+ $(,)?) => {
        &[$(include_str!(concat!("../../../levels/", $folder, "/", $file, ".ron"))),+]
    };
}

pub(super) const SHOWCASE: &[&str] = levels!("showcase": "classic", "three-guards", "nearer-team", "no-way-in", "open-yard", "great-prison");

pub(super) const GUARDS_LESSON: &[&str] = levels!("lessons": "why-plain-bfs-fails");
pub(super) const KEYS_LESSON: &[&str] = levels!("lessons": "keys-and-doors");
pub(super) const WARDEN_WITH_KEYS: &[&str] = levels!("warden/keys": "out-and-back", "the-long-errand", "the-open-road", "the-spare-key", "next-door", "the-keeper-of-the-keys");
pub(super) const LAST_WATCH: &[&str] = levels!("warden/last-watch": "a-step-back", "the-funnel", "choose-your-guest", "the-hook", "the-late-arrival", "the-living-wall", "two-abreast", "the-open-gate", "the-other-way-round", "the-last-watch");

pub(crate) const CHAPTERS: &[Chapter] = &[
    Chapter {
        place: Place::OuterWalls,
        blurb: phrase!("Steps, fights, and when to go round."),
        opening: phrase!(
            "Angel is under a spell: each time that you free her, it snatches her deeper into the fortress. It ends at dawn, if she is free then."
        ),
        closing: phrase!(
            "Six times you have had her hand in yours. Now the spell has taken her inside the walls, and you go after her."
        ),
        files: levels!("1-outer-walls":
            "first-steps", "the-doorman", "through-or-round",
            "the-toll-bridge", "two-gates", "the-wrong-foot",
        ),
    },
    Chapter {
        place: Place::Courtyards,
        blurb: phrase!("The straight way is a trap, except when it is not."),
        opening: phrase!(
            "Inside the walls the hedges grow higher than your head. The gravel paths were laid out to mislead."
        ),
        closing: phrase!(
            "She is free for a whole minute this time. Then she is gone again, towards lamplight and the sound of snoring."
        ),
        files: levels!("2-courtyards":
            "the-gatehouse", "the-false-bypass", "the-well",
            "the-cloister", "the-orchard", "the-stables",
        ),
    },
    Chapter {
        place: Place::Barracks,
        blurb: phrase!("More teams, more doors, and detours that share the cost."),
        opening: phrase!(
            "The whole garrison sleeps here. Friends have slipped in by other doors, and one of them may be quicker than you."
        ),
        closing: phrase!(
            "The spell is tiring. It can only drop her through the floor, and under a rug there is a trapdoor."
        ),
        files: levels!("3-barracks":
            "the-shared-stair", "the-bunk-rooms", "the-mess-hall",
            "the-parade-ground", "the-four-towers", "the-armoury",
        ),
    },
    Chapter {
        place: Place::Undercroft,
        blurb: phrase!("No rule of thumb is safe down here."),
        opening: phrase!("Below the fortress the water is black and very cold. Keep to the stone."),
        closing: phrase!(
            "With the last of its strength, the spell lifts her up the stair. Far above, you hear her singing."
        ),
        files: levels!("4-undercroft":
            "the-cistern", "the-crypt", "the-oubliette",
            "the-drains", "the-wine-cellar", "the-mine",
        ),
    },
    Chapter {
        place: Place::Keep,
        blurb: phrase!("Everything at once, with dawn coming."),
        opening: phrase!(
            "Marble, gold, and the best guards in the land. The sky is already turning grey."
        ),
        closing: phrase!(
            "The last door stands open. You wait for the spell to take her, and it does not."
        ),
        files: levels!("5-keep":
            "the-library", "the-great-stair", "the-battlements",
            "the-ballroom", "the-throne-room", "the-last-door",
        ),
    },
];

pub(super) const WARDEN_CHAPTERS: &[Chapter] = &[
    Chapter {
        place: Place::OuterWalls,
        blurb: phrase!("Barricades, guards, and what each is good for."),
        opening: phrase!(
            "They are coming for Angel tonight. You cannot shut them out, but make them late, and your guards will be ready at her door."
        ),
        closing: phrase!("They are over the wall, and out of breath. The night is still young."),
        files: levels!("warden/1-outer-walls":
            "bar-the-gate", "the-one-door", "the-last-way-in",
            "twin-sentries", "the-double-gate", "corner-to-corner",
        ),
    },
    Chapter {
        place: Place::Courtyards,
        blurb: phrase!("The piece that gains most is not always the one to place."),
        opening: phrase!(
            "The gardener planted these hedges to be walked round. Show your guests all of them."
        ),
        closing: phrase!("They have seen every rose twice. Now they are making for the lamplight."),
        files: levels!("warden/2-courtyards":
            "the-crossroads", "the-colonnade", "guard-of-honour",
            "the-back-door", "the-fountain", "about-turn",
        ),
    },
    Chapter {
        place: Place::Barracks,
        blurb: phrase!("More teams to hold up, and more guards to help."),
        opening: phrase!(
            "More of them have slipped in, by different doors. It is time to wake the garrison."
        ),
        closing: phrase!("Every guard has earned their bed. But someone left the trapdoor open."),
        files: levels!("warden/3-barracks":
            "two-dormitories", "confined-to-quarters", "changing-the-guard",
            "the-side-stairs", "the-gauntlet", "roll-call",
        ),
    },
    Chapter {
        place: Place::Undercroft,
        blurb: phrase!("Long ways round, through cellars and caves."),
        opening: phrase!("Down here one barricade can send them round a whole lake."),
        closing: phrase!("They climb the last stair with wet boots. Dawn cannot be far off."),
        files: levels!("warden/4-undercroft":
            "so-near", "the-open-grate", "stalagmites",
            "the-switchback", "the-vaults", "the-ossuary",
        ),
    },
    Chapter {
        place: Place::Keep,
        blurb: phrase!("Several ideas at once, and little room for error."),
        opening: phrase!("Only the keep is left. Hold them until the sun is up."),
        closing: phrase!(
            "Boots on the last stair, too late once more. You hang the key on its hook, and look to the east."
        ),
        files: levels!("warden/5-keep":
            "the-grand-landing", "the-household-guard", "the-five-arches",
            "the-four-chambers", "the-round-tower", "the-wardens-round",
        ),
    },
];

pub(super) const KEYS_CHAPTERS: &[Chapter] = &[
    Chapter {
        place: Place::OuterWalls,
        blurb: phrase!("Keys, doors, and the way back."),
        opening: phrase!(
            "The warden has learnt his lesson. Tonight there are locks, and the spell that moves Angel is as strong as ever."
        ),
        closing: phrase!(
            "She is free, and then she is gone again. But you have a pocket full of keys, and you know the way."
        ),
        files: levels!("keys/1-outer-walls":
            "the-key-behind-you", "either-door", "the-back-stair",
            "the-short-cut", "the-porter", "paid-in-advance",
        ),
    },
    Chapter {
        place: Place::Courtyards,
        blurb: phrase!("The nearest key is seldom the one to take."),
        opening: phrase!(
            "The gardener drops keys wherever he goes. Not all of them are worth stooping for."
        ),
        closing: phrase!(
            "The hedges are behind you, and so are several keys that you never needed."
        ),
        files: levels!("keys/2-courtyards":
            "the-potting-shed", "the-sundial", "the-garden-gate",
            "the-herb-beds", "the-aviary", "the-yew-walk",
        ),
    },
    Chapter {
        place: Place::Barracks,
        blurb: phrase!("Which team, and which key first?"),
        opening: phrase!(
            "Every sergeant here sleeps with a key under his pillow. Your friends have come in by other doors."
        ),
        closing: phrase!(
            "The spell drops her through the floor. The trapdoor, of course, is locked."
        ),
        files: levels!("keys/3-barracks":
            "the-quartermaster", "the-boot-room", "the-paymaster",
            "the-guardroom", "the-sergeants", "the-roll-call",
        ),
    },
    Chapter {
        place: Place::Undercroft,
        blurb: phrase!("Fight now, and walk back free."),
        opening: phrase!(
            "Down here every passage is walked twice: once to find the key, and once to use it."
        ),
        closing: phrase!(
            "A stair winds up out of the dark. Your keys are heavy, and the singing is near."
        ),
        files: levels!("keys/4-undercroft":
            "the-sluice", "the-coal-hole", "the-well-shaft",
            "the-long-gallery", "the-ice-house", "the-bone-store",
        ),
    },
    Chapter {
        place: Place::Keep,
        blurb: phrase!("Every idea at once, with dawn coming."),
        opening: phrase!(
            "The warden keeps his best locks for the keep. The sky is already turning grey."
        ),
        closing: phrase!(
            "The last lock turns. You wait for the spell to take her, and it does not."
        ),
        files: levels!("keys/5-keep":
            "the-muniment-room", "the-treasury", "the-chapel",
            "the-state-rooms", "three-locks", "the-master-key",
        ),
    },
];
