//! What the toolbar's buttons do.

use bevy::prelude::*;
use language::tr;
use puzzle::search::teach::Algorithm;

use super::lesson::Lesson;
use super::quiz::{Quiz, QuizAction};
use super::stage::Stage;
use crate::game::base::{FrameSet, Notices, PlaybackAction};
use crate::game::catalogue::LevelId;
use crate::game::document::{Document, OpenLevel};
use crate::game::searches::{Ends, Searches};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act);
    app.add_systems(Update, leave_table_and_quiz_if_keyed.in_set(FrameSet::Jobs));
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
    document: Res<Document>,
    lesson: Res<Lesson>,
    quiz: Option<Res<Quiz>>,
    mut stage: ResMut<Stage>,
    mut searches: ResMut<Searches>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let own_stage = lesson.own_stage();
    let is_for_plain_mazes = *action != ExplainAction::BackToSearches
        && !(*action == ExplainAction::ShowMistake && searches.wrong_step().is_some());
    match *action {
        _ if is_for_plain_mazes && document.maze().has_keys() => {
            notices.info(tr!("That is for a maze with no keys"))
        }
        ExplainAction::SwapOrigin => {
            searches.comparison.ends = match searches.comparison.ends {
                Ends::Teams | Ends::Both => Ends::Angel,
                Ends::Angel => Ends::Teams,
            };
        }
        ExplainAction::ShowMistake | ExplainAction::StartQuiz if own_stage != Stage::Searches => {
            notices.info(tr!(
                "This page of the lesson has no search. L leaves the lesson"
            ));
        }
        ExplainAction::ShowMistake if let Some(step) = searches.wrong_step() => {
            *stage = Stage::Searches;
            searches.playback.apply(PlaybackAction::Seek(step as f64));
        }
        ExplainAction::ShowMistake if searches.is_plain_bfs_right() && !lesson.is_running() => {
            *stage = Stage::Searches;
            commands.trigger(OpenLevel::built_in(LevelId::BFS_TRAP))
        }
        ExplainAction::ShowMistake
            if lesson.is_running() && !searches.comparison.has(Algorithm::PlainBfs) =>
        {
            notices.info(tr!(
                "M shows the mistake of plain BFS, which is not on this page"
            ));
        }
        ExplainAction::ShowMistake => {
            *stage = Stage::Searches;
            searches.show_plain_bfs();
            searches.seek_mistake();
        }
        ExplainAction::StartQuiz => {
            *stage = Stage::Searches;
            commands.trigger(QuizAction::Start {
                most_questions: None,
            });
        }
        ExplainAction::ToggleTable if stage.is_table() => *stage = own_stage,
        ExplainAction::ToggleTable => *stage = Stage::Table { shows_answer: true },
        ExplainAction::BackToSearches if quiz.is_some() => commands.trigger(QuizAction::Stop),
        ExplainAction::BackToSearches if stage.is_table() && !own_stage.is_table() => {
            *stage = own_stage
        }
        ExplainAction::BackToSearches => {}
    }
}

/// They know only the algorithms for plain mazes.
fn leave_table_and_quiz_if_keyed(
    document: Res<Document>,
    quiz: Option<Res<Quiz>>,
    mut stage: ResMut<Stage>,
    mut commands: Commands,
) {
    if !document.maze().has_keys() {
        return;
    }
    if stage.is_table() {
        *stage = Stage::Searches;
    }
    if quiz.is_some() {
        commands.trigger(QuizAction::Stop);
    }
}
