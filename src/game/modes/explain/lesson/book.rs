//! The lessons that come with the game. Their pages are in `levels/lessons`.

use language::tr;

use crate::game::catalogue::BuiltIn;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Book {
    Guards,
    Keys,
}

impl Book {
    pub const ALL: [Self; 2] = [Self::Guards, Self::Keys];

    pub(super) fn pages(self) -> BuiltIn {
        match self {
            Self::Guards => BuiltIn::GuardsLesson,
            Self::Keys => BuiltIn::KeysLesson,
        }
    }

    /// `#lesson` opens the first page, and `#lesson/7` the seventh.
    pub(super) fn link(self) -> &'static str {
        match self {
            Self::Guards => "lesson",
            Self::Keys => "keys-lesson",
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Guards => tr!("Why plain BFS fails"),
            Self::Keys => tr!("Keys and doors"),
        }
    }

    pub(super) fn menu_entry(self) -> &'static str {
        match self {
            Self::Guards => tr!("Lesson: why plain BFS fails"),
            Self::Keys => tr!("Lesson: keys and doors"),
        }
    }
}

#[cfg(test)]
mod tests {
    use puzzle::maze::Maze;
    use puzzle::search::par;
    use puzzle::search::teach::{KeyTrace, Marks, Mistake, MistakeKind, Origin};
    use puzzle::work::Work;

    use super::*;

    fn maze_on(book: Book, page: usize) -> Maze {
        book.pages().id(page - 1).level().maze
    }

    #[test]
    fn the_first_lessons_mazes_do_what_its_words_say() {
        let mistake_on = |page| {
            Mistake::find(
                &maze_on(Book::Guards, page),
                Origin::Teams,
                &Work::default(),
            )
        };
        assert_eq!(mistake_on(2), None);

        let tie = mistake_on(4).unwrap();
        assert_eq!(tie.kind(), MistakeKind::LostTie);
        assert_eq!((tie.slow.steps(), tie.slow.ticks()), (4, 5));
        assert_eq!((tie.quick.steps(), tie.quick.ticks()), (4, 4));

        let detour = mistake_on(5).unwrap();
        assert_eq!(detour.kind(), MistakeKind::QuickerDetour);
        assert_eq!((detour.slow.steps(), detour.slow.ticks()), (4, 7));
        assert_eq!((detour.quick.steps(), detour.quick.ticks()), (6, 6));

        let teams = mistake_on(10).unwrap();
        assert_ne!(teams.slow.start(), teams.quick.start());
    }

    #[test]
    fn the_second_lessons_mazes_do_what_its_words_say() {
        let answers = [1, 3, 6, 7].map(|page| {
            let maze = maze_on(Book::Keys, page);
            let ticks = |marks| {
                KeyTrace::record(&maze, marks)
                    .route
                    .map(|route| route.ticks())
            };
            [ticks(Marks::Cell), ticks(Marks::CellAndKeys), par(&maze)]
        });
        let expected = [
            [None, Some(8), Some(8)],
            [Some(7), Some(5), Some(5)],
            [None, Some(12), Some(12)],
            [None, Some(14), Some(13)],
        ];
        assert_eq!(answers, expected);
    }
}
