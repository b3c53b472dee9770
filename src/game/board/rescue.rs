//! The best rescue at one time, as a picture and in words. The window and export both use these.

use std::sync::Arc;

use language::{plural, tr};
use puzzle::maze::{Activity, Direction, LockEvent, Maze};
use puzzle::search::{BestRoutes, TickField};
use puzzle::work::{Cancelled, Work};

use super::scene::{Ink, Overlay, Rescue, Scene, Trail};
use crate::game::base::Idle;
use crate::game::document::{GAVE_UP, Verdict};

/// At the usual speed.
pub const TICKS_PER_SECOND: f64 = 2.0;

/// What is drawn over the maze.
#[derive(Clone, Copy)]
pub struct Layers {
    pub route: bool,
    pub ticks_left: bool,
    pub best_routes: bool,
}

impl Default for Layers {
    fn default() -> Self {
        Self {
            route: true,
            ticks_left: false,
            best_routes: false,
        }
    }
}

impl Layers {
    pub fn need_survey(self) -> bool {
        self.ticks_left || self.best_routes
    }
}

/// What the layers that cover the whole maze are drawn from.
pub struct Survey {
    ticks_left: Arc<TickField>,
    best_routes: Arc<BestRoutes>,
}

impl Survey {
    pub fn of(maze: &Maze, work: &Work) -> Result<Self, Cancelled> {
        let ticks_left = TickField::to_angel(maze);
        work.check()?;
        let best_routes = BestRoutes::new(maze, &ticks_left);
        Ok(Self {
            ticks_left: ticks_left.into(),
            best_routes: best_routes.into(),
        })
    }
}

pub struct BestRescue<'a> {
    pub maze: &'a Maze,
    pub verdict: &'a Verdict,
    pub layers: Layers,
    /// `None` until it is ready, or if no layer needs it.
    pub survey: Option<&'a Survey>,
}

impl BestRescue<'_> {
    pub fn scene(&self, time: f64, seconds_since_end: f32, idle: Idle) -> Scene {
        let mut scene = Scene::new(self.maze, idle);
        match self.verdict {
            Verdict::Rescue(route) => {
                scene.rescue = Some(Rescue {
                    route: route.clone(),
                    time,
                    seconds_since_end,
                });
                if self.layers.route {
                    let walked = route.moment(time).distance();
                    scene.trails.push(Trail {
                        walked,
                        ..Trail::dotted(route)
                    });
                }
            }
            Verdict::NoRoute(reach) => {
                scene.overlay = Overlay::Ticks {
                    field: reach.clone(),
                    up_to: time.ceil() as u32,
                };
                scene.is_hopeless = time >= f64::from(reach.furthest());
            }
            Verdict::GaveUp => {}
        }

        // With keys, the ticks left from a cell depend on what the team holds.
        if let Some(survey) = self.survey.filter(|_| !self.maze.has_keys()) {
            if self.layers.ticks_left {
                scene.overlay = Overlay::Ticks {
                    field: survey.ticks_left.clone(),
                    up_to: u32::MAX,
                };
            }
            if self.layers.best_routes {
                scene.best_routes = Some(survey.best_routes.clone());
            }
        }
        scene
    }
}

/// What is happening, and the ink of whom it concerns.
pub fn narrate(maze: &Maze, verdict: &Verdict, time: f64) -> (String, Ink) {
    let route = match verdict {
        Verdict::Rescue(route) => route,
        Verdict::NoRoute(_) => {
            let sentence = tr!("Poor ANGEL has to stay in the prison all his life.");
            return (sentence.to_owned(), Ink::Guard);
        }
        Verdict::GaveUp => return (GAVE_UP.to_string(), Ink::Guard),
    };
    if time >= f64::from(route.ticks()) {
        return (
            plural!(
                "Angel is free, in {n} tick!",
                "Angel is free, in {n} ticks!",
                route.ticks()
            ),
            Ink::Angel,
        );
    }
    let moment = route.moment(time);
    let here = route.cells()[moment.steps];
    match moment.activity {
        Activity::Ready if maze.teams().nth(1).is_some() => (
            tr!("The team at {here} is quickest. The others wait."),
            Ink::Team,
        ),
        Activity::Ready => (tr!("The team sets out from {here}"), Ink::Team),
        Activity::Fight => (tr!("Fighting the guard at {here}"), Ink::Guard),
        Activity::Step if let Some(event) = LockEvent::at(maze, route, moment.steps) => {
            let sentence = match event {
                LockEvent::TakesKey(key) => tr!("Picking up the {key} key", key = key.name()),
                LockEvent::OpensDoor(key) => tr!("Opening the {key} door", key = key.name()),
            };
            (sentence, Ink::Team)
        }
        Activity::Step => {
            let from = route.cells()[moment.steps - 1];
            let sentence = match from.direction_to(here) {
                Some(Direction::Up) => tr!("Stepping up to {here}"),
                Some(Direction::Down) => tr!("Stepping down to {here}"),
                Some(Direction::Left) => tr!("Stepping left to {here}"),
                Some(Direction::Right) => tr!("Stepping right to {here}"),
                None => tr!("Stepping on to {here}"),
            };
            (sentence, Ink::Team)
        }
    }
}
