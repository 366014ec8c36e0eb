//! The rules of the score, over all seven exercises and every method in turn.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{PLACEHOLDER, edited, has_jdk, plain, put, reports, text};
use crate::support::Folder;

/// A method of a right solution in `plain/`.
#[derive(Clone, Copy)]
struct Task {
    file: &'static str,
    method: &'static str,
    check: &'static str,
    /// What its empty body returns, if anything.
    empty: &'static str,
    /// A condition that holds for some of its inputs.
    sometimes: &'static str,
}

#[rustfmt::skip]
const TASKS: &[[&str; 5]] = &[
    ["SuperTicTacToe.java", "createGrid", "createGrid", "null", "n == 3"],
    ["SuperTicTacToe.java", "hasWinner", "hasWinner", "false", "grid.length == 3"],
    ["TTTEngine.java", "getBoard", "getBoard", "null", "board[4] == 'o'"],
    ["TTTEngine.java", "validMove", "validMove", "false", "position == 4"],
    ["TTTEngine.java", "fillBoard", "fillBoard", "", "board[0] == '0'"],
    ["TTTEngine.java", "start", "start", "", "board[4] == 'o'"],
    ["TTTEngine.java", "printBoard", "printBoard", "", "board[4] == 'o'"],
    ["TTTEngine.java", "tie", "tie", "false", "board[4] == 'o'"],
    ["TTTEngine.java", "win", "win", "false", "board[4] == 'o'"],
    ["BoatUtils.java", "createBoat", "createBoat", "null", "seats == 2"],
    ["BoatUtils.java", "printBoat", "printBoat", "", "boat.length == 2"],
    ["BoatUtils.java", "isBoatFull", "isBoatFull", "false", "boat.length == 2"],
    ["BoatUtils.java", "assignMember", "assignMember", "false", "boat.length == 2"],
    ["Expression.java", "result", "result", "0", "getClass().getName().equals(\"Subtraction\")"],
    ["Expression.java", "format", "format", "null", "getClass().getName().equals(\"Subtraction\")"],
    ["Cinema.java", "rows", "rows", "0", "booked.length == 2"],
    ["Cinema.java", "seatsOnRow", "seatsOnRow", "0", "row == 1"],
    ["Cinema.java", "seats", "seats", "0", "booked.length == 2"],
    ["Cinema.java", "rowVacancies", "rowVacancies", "0", "row == 1"],
    ["Cinema.java", "vacancies", "vacancies", "0", "booked.length == 2"],
    ["Cinema.java", "book", "book", "", "row == 1"],
    ["Cinema.java", "release", "release", "", "row == 1"],
    ["Cinema.java", "seatMap", "seatMap", "null", "booked.length == 2"],
    ["Monster.java", "getDescription", "new monsters", "null", "full == 59"],
    ["Monster.java", "getHealth", "new monsters", "0", "full == 59"],
    ["Monster.java", "isDead", "new monsters", "false", "full == 59"],
    ["Monster.java", "getSymbol", "getSymbol", "0", "getHealth() == 59"],
    ["Monster.java", "hit", "damage and healing", "", "damage == 10"],
    ["Monster.java", "burn", "damage and healing", "", "damage == 10"],
    ["Monster.java", "heal", "damage and healing", "", "points == 3"],
    ["GameUtils.java", "createPlayground", "createPlayground", "null", "rows == 3"],
    ["GameUtils.java", "displayPlayground", "displayPlayground", "", "playground.length == 3"],
    ["GameUtils.java", "displayMonsters", "displayMonsters", "", "playground.length == 3"],
    ["GameUtils.java", "hit", "hit", "", "playground.length == 3"],
    ["GameUtils.java", "burn", "burn", "", "playground.length == 3"],
    ["CoinStrip.java", "getNumCoins", "new strips", "0", "coins.length == 4"],
    ["CoinStrip.java", "getCoinPosition", "new strips", "0", "coins.length == 4"],
    ["CoinStrip.java", "isValidMove", "isValidMove", "false", "units == 2"],
    ["CoinStrip.java", "makeMove", "makeMove", "", "units == 2"],
    ["CoinStrip.java", "isGameOver", "isGameOver", "false", "coins.length == 4"],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Mistake {
    SometimesThrows,
    SometimesEmpty,
    NearName,
    Empty,
    Unwritten,
    Missing,
}

/// Some methods of one exercise, each with the mistake that is made in it.
type Solution = Vec<(Task, Mistake)>;

fn tasks() -> Vec<Task> {
    let task = |&[file, method, check, empty, sometimes]: &[&'static str; 5]| Task {
        file,
        method,
        check,
        empty,
        sometimes,
    };
    TASKS.iter().map(task).collect()
}

impl Task {
    fn files(self) -> Vec<&'static str> {
        match self.file {
            "Monster.java" | "GameUtils.java" => vec!["GameUtils.java", "Monster.java"],
            file => vec![file],
        }
    }

    /// Rewrites each definition of the method, from its head and its body.
    fn rewrite(self, mut code: &str, new: impl Fn(&str, &str) -> String) -> String {
        let mut result = String::new();
        while let Some(start) = code.find("public ") {
            let (before, rest) = code.split_at(start);
            result += before;
            let (head, after_head) = rest.split_once('{').unwrap();
            if !head.contains(&format!(" {}(", self.method)) {
                result += "public ";
                code = &rest["public ".len()..];
                continue;
            }
            let mut depth = 1;
            let end = after_head.find(|c| {
                depth += i32::from(c == '{') - i32::from(c == '}');
                depth == 0
            });
            let (body, after_body) = after_head.split_at(end.unwrap());
            result += &new(head, body);
            code = &after_body[1..];
        }
        result + code
    }

    fn make(self, mistake: Mistake, files: &mut BTreeMap<&str, String>) {
        let Task {
            method,
            empty,
            sometimes,
            ..
        } = self;
        if mistake == Mistake::NearName {
            // The callers have the same slip, or the solution would not compile.
            let near = method[..1].to_uppercase() + &method[1..];
            let own = files.get_mut(self.file).unwrap();
            *own = own.replace(&format!(" {method}("), &format!(" {near}("));
            if self.file != "GameUtils.java" {
                for code in files.values_mut() {
                    *code = code.replace(&format!(".{method}("), &format!(".{near}("));
                }
            }
            // The interface is the course's, and has the right name.
            let own = files.get_mut(self.file).unwrap();
            *own = own.replace(" implements TwoPlayerGame", "");
            return;
        }
        let code = self.rewrite(&files[self.file], |head, body| match mistake {
            Mistake::SometimesThrows => {
                format!("{head}{{ if ({sometimes}) throw new Error(); {body}}}")
            }
            Mistake::SometimesEmpty => {
                format!("{head}{{ if ({sometimes}) return {empty}; {body}}}")
            }
            Mistake::Empty => format!("{head}{{ return {empty}; }}"),
            Mistake::Unwritten => format!("{head}{{ {PLACEHOLDER} }}"),
            Mistake::Missing | Mistake::NearName => String::new(),
        });
        assert_ne!(code, files[self.file], "{method}");
        files.insert(self.file, code);
    }
}

/// The report on each solution, in their order.
fn check_all(solutions: &[Solution], seed: u32) -> Vec<Value> {
    let folder = Folder::new();
    for (number, solution) in solutions.iter().enumerate() {
        let names = solution[0].0.files().into_iter();
        let mut files: BTreeMap<&str, String> = names.map(|file| (file, plain(file))).collect();
        for &(task, mistake) in solution {
            task.make(mistake, &mut files);
        }
        for (file, code) in files {
            put(&folder, &format!("{number:04}/{file}"), code);
        }
    }
    let run = folder.run(&format!("check --json --seed {seed}"));
    let reports: Vec<Value> = reports(&run.stdout).into_values().collect();
    assert_eq!(reports.len(), solutions.len());
    for report in &reports {
        assert_points_add_up(report);
    }
    reports
}

fn each_with(mistake: Mistake) -> Vec<Solution> {
    tasks()
        .into_iter()
        .map(|task| vec![(task, mistake)])
        .collect()
}

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

fn score(report: &Value) -> u64 {
    number(&report["score"])
}

fn checks(report: &Value) -> &[Value] {
    report["checks"].as_array().unwrap()
}

fn check<'a>(report: &'a Value, name: &str) -> &'a Value {
    checks(report)
        .iter()
        .find(|check| check["name"] == name)
        .unwrap()
}

fn with_status<'a>(report: &'a Value, status: &str) -> Vec<&'a str> {
    let chosen = checks(report)
        .iter()
        .filter(|check| check["status"] == status);
    chosen.map(|check| text(&check["name"])).collect()
}

/// Each check shows its points, and one that passes has them all unless nothing else earns any.
fn assert_points_add_up(report: &Value) {
    let sum = |key| {
        checks(report)
            .iter()
            .map(|check| number(&check[key]))
            .sum::<u64>()
    };
    assert_eq!(sum("points"), score(report), "{report:#}");
    assert_eq!(sum("max_points"), 100, "{report:#}");
    for check in checks(report) {
        let passes = check["status"] == "pass" || check["status"] == "warn";
        let is_full = check["points"] == check["max_points"];
        assert!(
            passes == is_full || score(report) == 0 || check["max_points"] == 0,
            "{report:#}"
        );
    }
}

/// Lists all the solutions that break a rule, and not just the first.
#[derive(Default)]
struct Breaches(Vec<String>);

impl Breaches {
    fn require(&mut self, holds: bool, solution: &Solution, reports: &[&Value]) {
        if holds {
            return;
        }
        let mistakes: Vec<_> = solution
            .iter()
            .map(|(task, it)| (task.file, task.method, it))
            .collect();
        let mut line = format!("{mistakes:?}");
        for report in reports {
            let failed = with_status(report, "fail");
            let skipped = with_status(report, "skipped");
            line += &format!("\n  {}, fails {failed:?}, skips {skipped:?}", score(report));
        }
        self.0.push(line);
    }

    fn assert_none(self) {
        assert!(self.0.is_empty(), "{}", self.0.join("\n"));
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn one_slip_costs_about_one_task_whatever_the_seed() {
    if !has_jdk() {
        return;
    }
    let solutions = [
        each_with(Mistake::SometimesThrows),
        each_with(Mistake::SometimesEmpty),
    ]
    .concat();
    let other_seed = check_all(&solutions, 1);
    let mut breaches = Breaches::default();
    for ((solution, report), other) in solutions
        .iter()
        .zip(check_all(&solutions, 0))
        .zip(other_seed)
    {
        let tasks = checks(&report)
            .iter()
            .map(|check| number(&check["max_points"]));
        let costs_one_task = 100 - score(&report) <= tasks.max().unwrap();
        let is_told_once = with_status(&report, "fail") == [solution[0].0.check];
        let is_steady = score(&report).abs_diff(score(&other)) <= 5;
        breaches.require(
            costs_one_task && is_told_once && is_steady,
            solution,
            &[&report, &other],
        );
    }
    breaches.assert_none();
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_near_name_costs_at_most_half_of_its_own_check() {
    if !has_jdk() {
        return;
    }
    let solutions = each_with(Mistake::NearName);
    let mut breaches = Breaches::default();
    for (solution, report) in solutions.iter().zip(check_all(&solutions, 0)) {
        let name = solution[0].0.check;
        let is_cheap = 2 * (100 - score(&report)) <= number(&check(&report, name)["max_points"]);
        let is_alone =
            with_status(&report, "fail") == [name] && with_status(&report, "skipped").is_empty();
        breaches.require(is_cheap && is_alone, solution, &[&report]);
    }
    breaches.assert_none();
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_missing_or_unwritten_method_costs_what_an_empty_one_costs() {
    if !has_jdk() {
        return;
    }
    let solutions = each_with(Mistake::Empty);
    let empty = check_all(&solutions, 0);
    let mut breaches = Breaches::default();
    let mut compared = 0;
    for mistake in [Mistake::Unwritten, Mistake::Missing] {
        let solutions = each_with(mistake);
        for ((solution, report), empty) in
            solutions.iter().zip(check_all(&solutions, 0)).zip(&empty)
        {
            // A method that is called, or that an interface demands, cannot be missing.
            if mistake == Mistake::Missing && report["verdict"] == "no_compile" {
                continue;
            }
            compared += 1;
            let never_passes = [&report, empty].map(|it| &check(it, solution[0].0.check)["status"]);
            let never_passes = never_passes.iter().all(|&status| status != "pass");
            breaches.require(
                score(&report) == score(empty) && never_passes,
                solution,
                &[&report, empty],
            );
        }
    }
    breaches.assert_none();
    assert!(compared > 60, "{compared}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn mending_a_fault_never_lowers_the_score() {
    if !has_jdk() {
        return;
    }
    // Each method is empty in turn, while one of the next two of its exercise has a slip.
    let mut pairs = Vec::new();
    for (index, &task) in tasks().iter().enumerate() {
        let mut others = tasks();
        others.rotate_left(index);
        others.remove(0);
        others.retain(|other| other.files() == task.files());
        for &other in others.iter().take(2) {
            pairs.push(vec![
                (task, Mistake::Empty),
                (other, Mistake::SometimesEmpty),
            ]);
        }
    }
    let singles = [
        each_with(Mistake::Empty),
        each_with(Mistake::SometimesEmpty),
    ]
    .concat();
    let key = |&(task, mistake): &(Task, Mistake)| (task.file, task.method, mistake);
    let keys = singles.iter().map(|solution| key(&solution[0]));
    let mended: BTreeMap<_, Value> = keys.zip(check_all(&singles, 0)).collect();
    let mut breaches = Breaches::default();
    for (solution, report) in pairs.iter().zip(check_all(&pairs, 0)) {
        for left in solution {
            let mended = &mended[&key(left)];
            breaches.require(
                score(mended) >= score(&report),
                solution,
                &[&report, mended],
            );
        }
    }
    breaches.assert_none();
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_slip_that_spoils_the_answers_of_right_methods_is_told_once() {
    if !has_jdk() {
        return;
    }
    let slips = [
        (
            "Cinema.java",
            "return map;",
            "for (var row : booked) java.util.Arrays.fill(row, true); return map;",
            "seatMap",
        ),
        (
            "Cinema.java",
            "if (!booked[row][column]) {",
            "if (booked[row][column] = false) {",
            "rowVacancies",
        ),
        ("Monster.java", "this.health = full;", "", "new monsters"),
    ];
    let folder = Folder::new();
    put(&folder, "2/GameUtils.java", plain("GameUtils.java"));
    for (number, (file, from, to, _)) in slips.into_iter().enumerate() {
        put(
            &folder,
            &format!("{number}/{file}"),
            edited(&plain(file), from, to),
        );
    }
    let reports = reports(&folder.run("check --json").stdout);
    assert_eq!(reports.len(), slips.len());
    for (report, (.., name)) in reports.values().zip(slips) {
        assert_eq!(with_status(report, "fail"), [name], "{report:#}");
    }
    let calls = &check(&reports["0/Cinema.java"], "seatMap")["calls"];
    assert_eq!(calls[1], "c.seatMap();");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_search_for_side_effects_hides_no_fault_and_blames_no_right_query() {
    if !has_jdk() {
        return;
    }
    let edit = |edits: &[(&str, &str)]| {
        let edits = edits.iter();
        edits.fold(plain("Cinema.java"), |code, (from, to)| {
            edited(&code, from, to)
        })
    };
    let with_exit = edit(&[
        (
            "if (!booked[row][column]) {",
            "if (booked[row][column] = false) {",
        ),
        (
            "return total;",
            "if (total == 2) System.exit(1); return total;",
        ),
    ]);
    // Two queries share a cache, which `release` does not clear.
    let stale_cache = edit(&[
        (
            "private int vacant;",
            "private int vacant; private String cache;",
        ),
        ("return map;", "return cache == null ? cache = map : cache;"),
        (
            "return vacant;",
            r#"return seatMap().replaceAll("[^.]", "").length();"#,
        ),
        ("vacant--;", "cache = null;"),
    ]);
    let folder = Folder::new();
    put(&folder, "exit/Cinema.java", with_exit);
    put(&folder, "stale/Cinema.java", stale_cache);
    put(
        &folder,
        "shared/Cinema.java",
        edit(&[("return total;", "return vacant = total;")]),
    );
    let reports = reports(&folder.run("check --json").stdout);
    let failed = |path: &str| with_status(&reports[path], "fail");
    assert_eq!(failed("exit/Cinema.java"), ["seats", "rowVacancies"]);
    assert_eq!(failed("stale/Cinema.java"), ["release"]);
    let rule = text(&check(&reports["shared/Cinema.java"], "vacancies")["rule"]);
    assert!(rule.contains("in vacancies or in seats"), "{rule}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_game_that_ends_by_luck_earns_nothing() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let code = edited(&plain("CoinStrip.java"), "-= units", "= units");
    for copy in 0..12 {
        put(&folder, &format!("{copy}/CoinStrip.java"), &code);
    }
    for report in reports(&folder.run("check --json").stdout).values() {
        assert_eq!(with_status(report, "skipped"), ["isGameOver"]);
    }
}

#[test]
fn what_could_not_be_judged_is_not_ok_and_is_told() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::new();
    let write = |name: &str, file: &str, edits: &[(&str, &str)]| {
        let code = edits
            .iter()
            .fold(plain(file), |code, (from, to)| edited(&code, from, to));
        put(&folder, &format!("{name}/{file}"), code);
    };
    let no_bookings = ("exists(row, column) && !booked[row][column]", "false");
    write("no-bookings", "Cinema.java", &[no_bookings]);
    write(
        "hidden-field",
        "Cinema.java",
        &[("booked = new", "boolean[][] booked = new")],
    );
    write("small-class", "Cinema.java", &[("Cinema", "cinema")]);
    write(
        "from-one",
        "CoinStrip.java",
        &[("coins[coinNum]", "coins[coinNum - 1]")],
    );
    write("no-this", "Expression.java", &[("this.value", "value")]);
    write("comma", "GameUtils.java", &[]);
    write("comma", "Monster.java", &[("\"; health", "\", health")]);
    let rare_deal = (
        "coins[i] = square;",
        "coins[i] = random.nextInt(2000) == 0 ? -1 : square;",
    );
    write(
        "rare-deal",
        "CoinStrip.java",
        &[rare_deal, ("units < 1", "units < 0")],
    );
    let reports = reports(&folder.run("check --json").stdout);

    let report = &reports["no-bookings/Cinema.java"];
    assert_eq!(check(report, "release")["reason"], "it rests on book");
    assert_eq!(
        check(report, "seatMap")["reason"],
        "right so far, but it rests on book"
    );
    for (path, failed, expected, needs_review) in [
        ("no-bookings/Cinema.java", vec!["book"], 69, false),
        ("hidden-field/Cinema.java", vec!["constructor"], 13, true),
        ("small-class/Cinema.java", vec!["constructor"], 99, false),
        (
            "no-this/Expression.java",
            vec!["result", "format"],
            15,
            true,
        ),
        ("from-one/CoinStrip.java", vec!["new strips"], 0, true),
        ("comma/GameUtils.java", vec!["new monsters"], 98, false),
    ] {
        let report = &reports[path];
        assert_eq!(with_status(report, "fail"), failed, "{path}");
        assert_eq!(score(report), expected, "{path}");
        assert_eq!(report["review"], needs_review, "{path}");
    }
    assert!(with_status(&reports["small-class/Cinema.java"], "warn").is_empty());
    let report = &reports["rare-deal/CoinStrip.java"];
    assert_eq!(with_status(report, "fail"), ["new strips", "isValidMove"]);
    assert!(with_status(report, "skipped").is_empty());
}
