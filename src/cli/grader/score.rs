//! The points of each check, by the rules in docs/check.md.

use super::exercise::Worth;
use super::finding::CheckStatus;

const FULL_SCORE: u32 = 100;
const CONDITION_POINTS: u32 = 5;
/// The most that a check can earn without passing.
const MOST_WITHOUT_A_PASS: f64 = 0.75;

/// How a check has ended, before it has its points.
pub struct Unscored {
    pub name: &'static str,
    pub worth: Worth,
    pub status: CheckStatus,
    pub credit: Credit,
}

/// What a check earns if it does not pass.
#[derive(Clone, Copy)]
pub enum Credit {
    /// This share of its calls went right.
    Share(f64),
    /// It has only failed in cases that another seed would not have.
    AllButOnePoint,
}

#[derive(Clone)]
pub struct CheckResult {
    pub name: &'static str,
    pub status: CheckStatus,
    pub points: u32,
    pub max_points: u32,
}

impl CheckResult {
    pub fn without_points(name: &'static str, status: CheckStatus) -> Self {
        Self {
            name,
            status,
            points: 0,
            max_points: 0,
        }
    }
}

pub fn award_points(checks: Vec<Unscored>) -> Vec<CheckResult> {
    let worths: Vec<Worth> = checks.iter().map(|check| check.worth).collect();
    let mut results = Vec::new();
    let mut a_task_has_points = false;
    for (check, max_points) in checks.into_iter().zip(max_points(&worths)) {
        let most = max_points.saturating_sub(u32::from(!check.status.is_pass()));
        let points = match check.credit {
            Credit::Share(share) if !check.status.is_pass() => {
                let earned = f64::from(max_points) * MOST_WITHOUT_A_PASS * share;
                most.min(earned.round() as u32)
            }
            Credit::Share(_) | Credit::AllButOnePoint => most,
        };
        a_task_has_points |= points > 0 && check.worth != Worth::Condition;
        results.push(CheckResult {
            name: check.name,
            status: check.status,
            points,
            max_points,
        });
    }
    // An untouched skeleton meets the conditions too.
    if !a_task_has_points {
        for result in &mut results {
            result.points = 0;
        }
    }
    results
}

/// The tasks share what the conditions leave, by their weights.
fn max_points(worths: &[Worth]) -> Vec<u32> {
    let weight = |worth: &Worth| match *worth {
        Worth::Task(weight) => weight,
        Worth::Condition | Worth::Nothing => 0,
    };
    let conditions = worths.iter().filter(|&&worth| worth == Worth::Condition);
    let mut points_left = FULL_SCORE - CONDITION_POINTS * conditions.count() as u32;
    let mut weight_left: u32 = worths.iter().map(weight).sum();
    let mut all = Vec::new();
    for worth in worths {
        if *worth == Worth::Condition {
            all.push(CONDITION_POINTS);
            continue;
        }
        // The first tasks get the points that cannot be shared evenly.
        let points = (points_left * weight(worth)).div_ceil(weight_left.max(1));
        points_left -= points;
        weight_left -= weight(worth);
        all.push(points);
    }
    all
}

/// Why a score needs a look by eye, if it does.
pub fn review(checks: &[CheckResult]) -> Option<String> {
    let mut unjudged = 0;
    let mut reason: Option<&str> = None;
    for check in checks {
        match &check.status {
            CheckStatus::RightSoFar(why) => {
                unjudged += check.max_points - check.points;
                reason.get_or_insert(why);
            }
            CheckStatus::Skipped(why) => {
                unjudged += check.max_points;
                reason.get_or_insert(why);
            }
            CheckStatus::Fail(finding) if finding.may_be_the_constructor() => {
                unjudged += check.max_points - check.points;
                reason.get_or_insert("the constructor may be at fault");
            }
            CheckStatus::Pass
            | CheckStatus::Warn(_)
            | CheckStatus::Fail(_)
            | CheckStatus::NoClass(_) => {}
        }
    }
    // Points that are lost with no failure to show for it must never go unnoticed.
    let has_failure = checks.iter().any(|check| check.status.failure().is_some());
    if 3 * unjudged <= FULL_SCORE && (has_failure || unjudged == 0) {
        return None;
    }
    Some(format!(
        "{unjudged} points could not be judged ({})",
        reason?
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::grader::Finding;

    const TASK: Worth = Worth::Task(1);

    fn fail() -> CheckStatus {
        Finding::new("", "", "").fail()
    }

    fn results(checks: Vec<(Worth, CheckStatus, f64)>) -> Vec<CheckResult> {
        let unscored = |(worth, status, share)| Unscored {
            name: "",
            worth,
            status,
            credit: Credit::Share(share),
        };
        award_points(checks.into_iter().map(unscored).collect())
    }

    fn points(checks: Vec<(Worth, CheckStatus, f64)>) -> Vec<u32> {
        results(checks).iter().map(|check| check.points).collect()
    }

    #[test]
    fn the_points_add_up_to_100() {
        let condition = Worth::Condition;
        assert_eq!(
            max_points(&[condition, TASK, Worth::Nothing, TASK]),
            [5, 48, 0, 47]
        );
        assert_eq!(
            max_points(&[Worth::Task(20), Worth::Task(50), Worth::Task(30)]),
            [20, 50, 30]
        );
        assert_eq!(
            max_points(&[Worth::Task(2), TASK, Worth::Task(0)]),
            [67, 33, 0]
        );
    }

    #[test]
    fn only_a_pass_earns_more_than_three_quarters() {
        let so_far = CheckStatus::RightSoFar(String::new());
        let checks = vec![
            (TASK, CheckStatus::Pass, 0.0),
            (TASK, fail(), 1.0),
            (TASK, fail(), 0.4),
            (TASK, fail(), 0.0),
            (TASK, so_far, 1.0),
        ];
        assert_eq!(points(checks), [20, 15, 6, 0, 15]);
    }

    #[test]
    fn a_condition_has_all_its_points_unless_no_task_has_any() {
        for (share, expected) in [(0.0, [0, 0]), (0.1, [5, 7])] {
            let checks = vec![
                (Worth::Condition, CheckStatus::Pass, 0.0),
                (TASK, fail(), share),
            ];
            assert_eq!(points(checks), expected);
        }
    }

    #[test]
    fn a_third_of_the_points_may_stay_unjudged_if_a_failure_explains_it() {
        for (skipped, other, needs_review) in [
            (33, fail(), false),
            (34, fail(), true),
            (1, CheckStatus::Pass, true),
        ] {
            let skip = CheckStatus::Skipped(String::new());
            let checks = vec![
                (Worth::Task(skipped), skip, 0.0),
                (Worth::Task(100 - skipped), other, 0.0),
            ];
            assert_eq!(
                review(&results(checks)).is_some(),
                needs_review,
                "{skipped}"
            );
        }
    }
}
