//! The languages whose source the checker can build.

use std::ffi::OsStr;
use std::path::Path;

use language::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Python,
    Java,
    Rust,
}

impl Language {
    pub fn of_file(path: &Path) -> Option<Self> {
        Some(
            match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
                "c" => Self::C,
                "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
                "py" => Self::Python,
                "java" => Self::Java,
                "rs" => Self::Rust,
                _ => return None,
            },
        )
    }

    /// As far as the name of the program that a command starts shows it.
    pub(crate) fn of_interpreter(program: &OsStr) -> Option<Self> {
        match Path::new(program).file_stem()?.to_str()? {
            "java" => Some(Self::Java),
            name if name == "py" || name.starts_with("python") => Some(Self::Python),
            _ => None,
        }
    }

    /// The compilers or interpreters to look for, the likeliest first.
    pub(crate) fn tools(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Python if cfg!(windows) => &["py", "python"],
            Self::Python => &["python3", "python"],
            Self::Java => &["javac"],
            Self::Rust => &["rustc"],
        }
    }

    pub(crate) fn how_to_get_tool(self) -> &'static str {
        match (self, std::env::consts::OS) {
            (Self::C | Self::Cpp, "windows") => {
                tr!(
                    "Install MinGW-w64, or add the MinGW64\\bin folder of Dev-C++ to PATH, and check again."
                )
            }
            (Self::C | Self::Cpp, "macos") => tr!("Run `xcode-select --install`, and check again."),
            (Self::C | Self::Cpp, _) => {
                tr!("On Debian or Ubuntu, run `sudo apt install build-essential`, and check again.")
            }
            (Self::Python, "linux") => {
                tr!("On Debian or Ubuntu, run `sudo apt install python3`, and check again.")
            }
            (Self::Python, _) => tr!("Install it from python.org, and check again."),
            (Self::Java, "linux") => {
                tr!("On Debian or Ubuntu, run `sudo apt install default-jdk`, and check again.")
            }
            (Self::Java, _) => {
                tr!("Install a JDK, such as the one at adoptium.net, and check again.")
            }
            (Self::Rust, _) => tr!("Install it from rustup.rs, and check again."),
        }
    }

    /// About what an empty program takes, beyond the few megabytes of any process.
    pub(crate) fn own_memory_bytes(self) -> u64 {
        match self {
            Self::C | Self::Cpp | Self::Rust => 0,
            Self::Python => 8 << 20,
            Self::Java => 32 << 20,
        }
    }

    /// A line that prints one step of a trace.
    pub(crate) fn trace_line(self) -> &'static str {
        match self {
            Self::C | Self::Cpp => r#"fprintf(stderr, "cell %d %d %d\n", row, col, time);"#,
            Self::Python => r#"print("cell", row, col, time, file=sys.stderr)"#,
            Self::Java => r#"System.err.println("cell " + row + " " + col + " " + time);"#,
            Self::Rust => r#"eprintln!("cell {row} {col} {time}");"#,
        }
    }
}
