//! What the toolbar's buttons do.

use bevy::prelude::*;

use super::lesson::Lesson;
use super::quiz::{Quiz, QuizAction};
use super::stage::Stage;
use crate::game::document::{OpenLevel, Opening};
use crate::game::searches::Searches;
use crate::level::catalogue::LevelId;
use crate::search::teach::Origin;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum ExplainAction {
    SwapOrigin,
    /// Where plain BFS makes none, this opens a level on which it does.
    ShowMistake,
    StartQuiz,
    ToggleTable,
    BackToSearches,
}

fn act(
    action: On<ExplainAction>,
    lesson: Res<Lesson>,
    quiz: Option<Res<Quiz>>,
    mut stage: ResMut<Stage>,
    mut searches: ResMut<Searches>,
    mut commands: Commands,
) {
    let own_stage = lesson.own_stage();
    match *action {
        ExplainAction::SwapOrigin => {
            searches.comparison.origin = match searches.comparison.origin {
                Origin::Teams => Origin::Angel,
                Origin::Angel => Origin::Teams,
            };
        }
        ExplainAction::ShowMistake if *stage != Stage::Searches => {}
        ExplainAction::ShowMistake if searches.is_plain_bfs_right() && !lesson.is_running() => {
            commands.trigger(OpenLevel::new(Opening::built_in(LevelId::BFS_TRAP)))
        }
        ExplainAction::ShowMistake => searches.seek_mistake(),
        ExplainAction::StartQuiz if own_stage == Stage::Searches => {
            *stage = Stage::Searches;
            commands.trigger(QuizAction::Start {
                most_questions: None,
            });
        }
        ExplainAction::StartQuiz => {}
        ExplainAction::ToggleTable if stage.is_table() => *stage = own_stage,
        ExplainAction::ToggleTable => *stage = Stage::Table { shows_answer: true },
        ExplainAction::BackToSearches if quiz.is_some() => commands.trigger(QuizAction::Stop),
        ExplainAction::BackToSearches if stage.is_table() && !own_stage.is_table() => {
            *stage = own_stage
        }
        ExplainAction::BackToSearches => {}
    }
}
