//! The few lines of code that fix each common mistake, in each language.

use language::tr;

use crate::finding::Finding;
use crate::judge::{Framing, Judge};
use crate::language::Language;

/// In the order C, C++, Python, Java, Rust. Empty where that language cannot make the mistake.
type Fix = [String; 5];

fn least_time_first() -> Fix {
    let place = tr!("after taking now from the queue:");
    let steps = tr!("and every step then adds only 1");
    let in_node = tr!("in struct Node:");
    let top = tr!("use top(), not front()");
    let entry = tr!("each entry is {time, row, col}");
    let heap = tr!("a BinaryHeap");
    [
        format!(
            "/* {place} */\nif (grid[now.row][now.col] == 'x') {{\n    grid[now.row][now.col] = '.'; now.time++; queue[tail++] = now; continue;\n}}\n/* {steps} */"
        ),
        format!(
            "// {in_node}\nbool operator<(const Node& other) const {{ return time > other.time; }}\npriority_queue<Node> waiting;  // {top}"
        ),
        "heapq.heappush(waiting, (time, row, col))\ntime, row, col = heapq.heappop(waiting)"
            .to_owned(),
        format!(
            "// {entry}\nPriorityQueue<int[]> waiting = new PriorityQueue<>((p, q) -> p[0] - q[0]);"
        ),
        format!(
            "waiting.push(Reverse((time, row, col))); // {heap}\nwhile let Some(Reverse((time, row, col))) = waiting.pop() {{"
        ),
    ]
}

fn every_team() -> Fix {
    let place = tr!("in the loops that read the maze:");
    [
        format!("/* {place} */\nif (grid[i][j] == 'r') {{ seen[i][j] = 1; push(i, j, 0); }}"),
        format!(
            "// {place}\nif (grid[i][j] == 'r') {{ seen[i][j] = true; waiting.push({{i, j, 0}}); }}"
        ),
        "waiting = [(0, i, j) for i in range(n) for j in range(m) if grid[i][j] == 'r']".to_owned(),
        format!(
            "// {place}\nif (grid[i][j] == 'r') {{ seen[i][j] = true; waiting.add(new int[] {{0, i, j}}); }}"
        ),
        format!(
            "// {place}\nif grid[i][j] == b'r' {{ seen[i][j] = true; waiting.push(Reverse((0, i, j))); }}"
        ),
    ]
}

fn guard() -> Fix {
    [
        "int then = time + (grid[row][col] == 'x' ? 2 : 1);",
        "int then = time + (grid[row][col] == 'x' ? 2 : 1);",
        "then = time + (2 if grid[row][col] == 'x' else 1)",
        "int then = time + (grid[row][col] == 'x' ? 2 : 1);",
        "let then = time + if grid[row][col] == b'x' { 2 } else { 1 };",
    ]
    .map(String::from)
}

fn mark_when_queued() -> Fix {
    let assign = tr!("one =, and before it joins the queue");
    let assign_push = tr!("one =, and before the push");
    let early = tr!("before it joins the queue");
    let early_push = tr!("before the push");
    [
        format!("if (seen[row][col]) continue;\nseen[row][col] = 1;  /* {assign} */"),
        format!("if (seen[row][col]) continue;\nseen[row][col] = true;  // {assign_push}"),
        format!("if (row, col) not in seen:\n    seen.add((row, col))  # {early}"),
        format!("if (seen[row][col]) continue;\nseen[row][col] = true;  // {early}"),
        format!("if seen[row][col] {{ continue; }}\nseen[row][col] = true; // {early_push}"),
    ]
}

fn keep_best_time() -> Fix {
    let cell_again = tr!("and queue the cell again");
    let again = tr!("and queue it again");
    [
        "if (then < best[row][col]) { best[row][col] = then; push(row, col, then); }".to_owned(),
        "if (then < best[row][col]) { best[row][col] = then; waiting.push({row, col, then}); }"
            .to_owned(),
        format!("if then < best[row][col]:\n    best[row][col] = then  # {cell_again}"),
        format!("if (then < best[row][col]) {{ best[row][col] = then; /* {again} */ }}"),
        format!("if then < best[row][col] {{ best[row][col] = then; /* {again} */ }}"),
    ]
}

fn bounds_first() -> Fix {
    let then = tr!("only now look at grid[row][col]");
    let wrapping = tr!("after wrapping_add_signed");
    [
        format!("if (row < 0 || col < 0 || row >= n || col >= m) continue;\n/* {then} */"),
        format!("if (row < 0 || col < 0 || row >= n || col >= m) continue;\n// {then}"),
        "if 0 <= row < n and 0 <= col < m and grid[row][col] != '#':".to_owned(),
        format!("if (row < 0 || col < 0 || row >= n || col >= m) continue;\n// {then}"),
        format!("if row >= n || col >= m {{ continue; }} // {wrapping}\n// {then}"),
    ]
}

fn reset() -> Fix {
    let before = tr!("before each maze:");
    let inside = tr!("inside the loop over the mazes:");
    [
        format!("/* {before} */\nmemset(seen, 0, sizeof seen);\nhead = tail = 0;"),
        format!(
            "// {before}\nmemset(seen, 0, sizeof seen);\nwhile (!waiting.empty()) waiting.pop();"
        ),
        format!("# {inside}\nseen = [[False] * m for _ in range(n)]\nwaiting = []"),
        format!("// {before}\nseen = new boolean[n][m];\nwaiting.clear();"),
        format!("// {inside}\nlet mut seen = vec![vec![false; m]; n];"),
    ]
}

fn room() -> Fix {
    [
        "char grid[205][205];\nstruct Node queue[2 * 205 * 205];",
        "char grid[205][205];\nbool seen[205][205];",
        "seen = [[False] * m for _ in range(n)]",
        "boolean[][] seen = new boolean[n][m];",
        "let mut seen = vec![vec![false; m]; n];",
    ]
    .map(String::from)
}

fn off_the_stack() -> Fix {
    let or_global = tr!("or move it above main");
    [
        format!("static struct Node queue[100000];  /* {or_global} */"),
        format!("static Node queue[100000];  // {or_global}"),
        String::new(),
        String::new(),
        "let mut queue = vec![Node::default(); 100_000];".to_owned(),
    ]
}

fn until_the_end() -> Fix {
    let or_cin = tr!("or while (cin >> n >> m)");
    ["while (scanf(\"%d %d\", &n, &m) == 2) {".to_owned(), format!("while (scanf(\"%d %d\", &n, &m) == 2) {{  // {or_cin}"), "words = iter(sys.stdin.read().split())\nfor first in words:\n    n, m = int(first), int(next(words))".to_owned(), "while (in.hasNextInt()) {\n    int n = in.nextInt(), m = in.nextInt();".to_owned(), "let mut words = input.split_whitespace();\nwhile let (Some(n), Some(m)) = (words.next(), words.next()) {".to_owned()]
}

fn after_a_count() -> Fix {
    [
        "scanf(\"%d\", &mazes);\nwhile (mazes--) {",
        "cin >> mazes;\nwhile (mazes--) {",
        "for _ in range(int(input())):",
        "for (int mazes = in.nextInt(); mazes > 0; mazes--) {",
        "for _ in 0..words.next().unwrap().parse().unwrap() {",
    ]
    .map(String::from)
}

fn mark_with_keys() -> Fix {
    let keys = tr!("keys is below 1024");
    [
        format!("if (seen[row][col][keys]) continue;  /* {keys} */\nseen[row][col][keys] = 1;"),
        format!("if (seen[row][col][keys]) continue;  // {keys}\nseen[row][col][keys] = true;"),
        "if (row, col, keys) not in seen:\n    seen.add((row, col, keys))".to_owned(),
        format!("if (seen[row][col][keys]) continue;  // {keys}\nseen[row][col][keys] = true;"),
        format!("if seen[row][col][keys] {{ continue; }} // {keys}\nseen[row][col][keys] = true;"),
    ]
}

fn standard_streams() -> Fix {
    [
        "#ifndef ONLINE_JUDGE\n    freopen(\"in.txt\", \"r\", stdin);\n#endif",
        "#ifndef ONLINE_JUDGE\n    freopen(\"in.txt\", \"r\", stdin);\n#endif",
        "words = sys.stdin.read().split()\nprint(answer)",
        "Scanner in = new Scanner(System.in);\nSystem.out.println(answer);",
        "let input = std::io::read_to_string(std::io::stdin()).unwrap();",
    ]
    .map(String::from)
}

impl Finding {
    pub(super) fn fix(self, judge: Judge, language: Language) -> Option<String> {
        let [c, cpp, python, java, rust] = match self {
            Self::PlainBfs => least_time_first(),
            Self::OneTeam(_) | Self::SearchPerTeam => every_team(),
            Self::GuardTicks(_) | Self::GuardsBlock => guard(),
            Self::Exponential | Self::NeverMarks => mark_when_queued(),
            Self::EarlyAStar => keep_best_time(),
            Self::OutOfBounds | Self::OpenEdge => bounds_first(),
            Self::LeftoverState => reset(),
            Self::Size => room(),
            Self::SharedRows => {
                ["", "", "seen = [[False] * m for _ in range(n)]", "", ""].map(String::from)
            }
            Self::LargeLocals => off_the_stack(),
            Self::Files => standard_streams(),
            Self::OneMaze | Self::OtherCount | Self::MissesEndOfInput => match judge.mazes {
                Framing::UntilEnd if !judge.deadline => until_the_end(),
                Framing::AfterCount => after_a_count(),
                Framing::One | Framing::UntilEnd | Framing::UntilZeros => return None,
            },
            Self::ForgetsKeys => mark_with_keys(),
            _ => return None,
        };
        let code = match language {
            Language::C => c,
            Language::Cpp => cpp,
            Language::Python => python,
            Language::Java => java,
            Language::Rust => rust,
        };
        (!code.is_empty()).then(|| for_judge(&code, judge))
    }
}

/// The lines above are written for HDU's letters and size.
fn for_judge(code: &str, judge: Judge) -> String {
    let letters = &judge.letters;
    let own_letter = |word| match word {
        "x" => &letters.guard,
        "r" => &letters.team,
        "." => &letters.floor,
        "#" => &letters.wall[..1],
        other => other,
    };
    let between_quotes: Vec<&str> = code.split('\'').map(own_letter).collect();
    between_quotes
        .join("'")
        .replace("205", &(judge.longest_side() + 5).to_string())
}
