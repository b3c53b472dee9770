//! The searches as a link holds them, such as `plain-bfs+dfs/from-angel/step-12`.

use bevy::prelude::*;
use puzzle::search::teach::Algorithm;
use strum::VariantArray;

use crate::game::base::Mode;
use crate::game::files::{LinkOpened, LinksAppExt};
use crate::game::searches::{Ends, Search, Searches};

pub(super) fn plugin(app: &mut App) {
    app.add_view_to_links(Mode::Explain, describe);
    app.add_observer(restore.run_if(in_state(Mode::Explain)));
}

fn describe(searches: Res<Searches>) -> String {
    let algorithms: Vec<&str> = searches.comparison.algorithms().map(Into::into).collect();
    let ends: &str = searches.comparison.ends.into();
    let step = searches.steps_done();
    format!("{}/from-{ends}/step-{step}", algorithms.join("+"))
}

/// A part that this version does not know is passed over.
fn restore(link: On<LinkOpened>, mut searches: ResMut<Searches>) {
    for part in &link.0 {
        let mut algorithms = part
            .split('+')
            .map_while(named::<Algorithm>)
            .map(Search::Algorithm);
        let left = algorithms.next();
        if let Some(left) = left {
            searches.comparison.left = left;
            searches.comparison.right = algorithms.next();
        } else if let Some(ends) = part.strip_prefix("from-").and_then(named::<Ends>) {
            searches.comparison.ends = ends;
        } else if let Some(Ok(step)) = part.strip_prefix("step-").map(str::parse) {
            searches.start_paused_at(step);
        }
    }
}

fn named<T: VariantArray + Copy + Into<&'static str>>(name: &str) -> Option<T> {
    let mut all = T::VARIANTS.iter().copied();
    all.find(|&variant| variant.into() == name)
}
