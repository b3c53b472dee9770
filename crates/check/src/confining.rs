//! Finding out whether this system can confine a program.

use std::path::Path;
use std::time::Duration;

use language::tr;
use puzzle::work::Work;

use crate::confinement::Confinement;
use crate::process::Launch;
use crate::runner::Ending;
use crate::source::find_on_path;

#[derive(Debug, thiserror::Error)]
pub enum NoConfinement {
    #[error("{}", tr!("programs can be confined only on Linux"))]
    OtherSystem,
    #[error("{}", tr!("bubblewrap, which confines the programs, is not installed. On Debian or Ubuntu, run `sudo apt install bubblewrap`")
    )]
    NotInstalled,
    #[error("{}", tr!("bubblewrap, which confines the programs, does not work here: {cause}", cause = .0))]
    DoesNotWork(String),
}

impl Confinement {
    /// It is tried once, so that a system which forbids it is found out here.
    pub fn hiding(secret: &Path, work: &Work) -> Result<Self, NoConfinement> {
        if !cfg!(target_os = "linux") {
            return Err(NoConfinement::OtherSystem);
        }
        let confinement = Self::new(
            find_on_path("bwrap").ok_or(NoConfinement::NotInstalled)?,
            secret,
        );
        let trial = Launch {
            confinement: Some(confinement.clone()),
            ..Launch::of(vec!["true".into()])
        };
        match trial.run("", Duration::from_secs(10), work) {
            Ok(run) if run.ending == Ending::Finished => Ok(confinement),
            Ok(run) => Err(NoConfinement::DoesNotWork(run.errors.trim().to_owned())),
            Err(error) => Err(NoConfinement::DoesNotWork(error.to_string())),
        }
    }
}
