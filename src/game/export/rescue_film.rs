//! The best rescue as a film. It is what a mode exports unless it has a film of its own.

use language::{plural, tr};
use puzzle::maze::Maze;
use puzzle::warden::Placement;
use puzzle::work::{Cancelled, Work};

use super::film::{Film, FilmMaker, FilmStyle, Frame, Motion, TimeUnit};
use crate::game::base::Idle;
use crate::game::board::rescue::{BestRescue, Layers, Survey, TICKS_PER_SECOND, narrate};
use crate::game::board::{Caption, Scene};
use crate::game::document::{Verdict, find_answer};

pub struct RescueFilm {
    /// With any pieces in it.
    maze: Maze,
    placement: Placement,
    verdict: Verdict,
    layers: Layers,
    survey: Option<Survey>,
}

impl RescueFilm {
    pub fn of_bare_maze(layers: Layers) -> FilmMaker {
        FilmMaker::new(async move |level, work| {
            Self::new(&level.maze, Placement::default(), layers, work).await
        })
    }

    /// In a Warden level, the rescue goes through the best placement.
    pub fn of_answer(layers: Layers) -> FilmMaker {
        FilmMaker::new(async move |level, work| {
            let target = find_answer(level, work).await?;
            let placement = target.map(|target| target.best.placement);
            Self::new(&level.maze, placement.unwrap_or_default(), layers, work).await
        })
    }

    async fn new(
        bare: &Maze,
        placement: Placement,
        layers: Layers,
        work: &Work,
    ) -> Result<Self, Cancelled> {
        let maze = placement.on(bare);
        let verdict = Verdict::of(&maze, work).await?;
        let survey = if layers.need_survey() {
            Some(Survey::of(&maze, work)?)
        } else {
            None
        };
        Ok(Self {
            maze,
            placement,
            verdict,
            layers,
            survey,
        })
    }

    fn caption(&self, time: f64) -> Caption {
        let (footer, figure_ink) = narrate(&self.maze, &self.verdict, time);
        let (title, figure) = match self.verdict.route() {
            Some(route) => {
                let moment = route.moment(time);
                let steps = plural!("{n} step", "{n} steps", moment.steps);
                let fights = plural!("{n} fight", "{n} fights", moment.fights);
                (
                    tr!(
                        "Tick {tick} of {last}",
                        tick = moment.tick,
                        last = route.ticks()
                    ),
                    format!("{steps} + {fights}"),
                )
            }
            None if matches!(self.verdict, Verdict::GaveUp) => {
                (tr!("Tick {tick}", tick = 0), tr!("Par unknown").to_owned())
            }
            None => (
                tr!("Tick {tick}", tick = time.ceil()),
                tr!("No route").to_owned(),
            ),
        };
        Caption {
            title,
            figure,
            figure_ink,
            footer,
            queue: None,
            code: None,
        }
    }
}

impl Film for RescueFilm {
    fn style(&self) -> FilmStyle {
        let motion = match self.verdict {
            Verdict::Rescue(_) => Motion::Smooth {
                units_per_second: TICKS_PER_SECOND,
            },
            Verdict::NoRoute(_) | Verdict::GaveUp => Motion::Stepped,
        };
        FilmStyle {
            unit: TimeUnit::Tick,
            motion,
            largest_maze: f32::INFINITY,
            last_delay: 150,
        }
    }

    fn length(&self) -> u32 {
        self.verdict.ticks()
    }

    fn scenes(&self, frame: Frame) -> Vec<Scene> {
        let rescue = BestRescue {
            maze: &self.maze,
            verdict: &self.verdict,
            layers: self.layers,
            survey: self.survey.as_ref(),
        };
        let mut scene = rescue.scene(frame.time, frame.seconds_since_end, Idle::default());
        scene.set_placement(&self.placement);
        scene.caption = Some(self.caption(frame.time));
        vec![scene]
    }
}
