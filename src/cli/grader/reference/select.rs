//! Choosing which of the tried plans become cases.

use std::collections::{BTreeMap, BTreeSet, HashSet, VecDeque};

use indexmap::IndexMap;

use super::explore::Tried;
use super::observed::Ending;
use super::plan::{self, Plan};

/// Exceptions are much alike, so a few are enough for each way to them.
const MAX_EXCEPTIONS: usize = 8;
/// The simplest plans of each group come first, since they make the shortest reports.
const SIMPLEST: usize = 4;

/// All the plans, the most valuable first.
///
/// The special plans lead. The others are grouped by the statements that their last call has run, and
/// the methods and their groups take turns. So a rare path gets as many cases as a common one.
pub fn in_order_of_value(tried: &[Tried]) -> Vec<&Plan> {
    let mut by_method: BTreeMap<usize, BTreeMap<BTreeSet<usize>, Vec<&Tried>>> = BTreeMap::new();
    for one in tried {
        let groups = by_method.entry(one.last.call.method).or_default();
        let reached = one.last.statement_numbers().collect();
        groups.entry(reached).or_default().push(one);
    }
    let mut per_method = Vec::new();
    for groups in by_method.into_values() {
        per_method.push(take_turns(groups.into_values().map(order_group)));
    }
    let special = tried.iter().filter(|one| one.is_special);
    let mut seen = HashSet::new();
    let all = special.chain(take_turns(per_method)).map(|one| &one.plan);
    all.filter(|&plan| seen.insert(plan)).collect()
}

/// Within a group, the different answers take turns too.
fn order_group(group: Vec<&Tried>) -> Vec<&Tried> {
    let mut simplest = group.clone();
    simplest.sort_by_cached_key(|one| plan::size(&one.plan));
    simplest.truncate(SIMPLEST);

    // The plans were tried from short to long in each round, so a stride mixes their sizes.
    const STRIDE: usize = 37;
    let mixed = (0..STRIDE).flat_map(|start| group.iter().skip(start).step_by(STRIDE));
    let mut by_answer: IndexMap<(&Ending, &str), Vec<&Tried>> = IndexMap::new();
    for &one in mixed {
        let answer = (&one.last.ending, one.last.printed.as_str());
        by_answer.entry(answer).or_default().push(one);
    }
    for ((ending, _), plans) in &mut by_answer {
        if let Ending::Throws(_) = ending {
            plans.truncate(MAX_EXCEPTIONS);
        }
    }
    simplest.extend(take_turns(by_answer.into_values()));
    simplest
}

/// The first item of each list, then the second of each, and so on.
fn take_turns<T>(lists: impl IntoIterator<Item = Vec<T>>) -> Vec<T> {
    let mut waiting: VecDeque<_> = lists.into_iter().map(Vec::into_iter).collect();
    let mut all = Vec::new();
    while let Some(mut list) = waiting.pop_front() {
        if let Some(item) = list.next() {
            all.push(item);
            waiting.push_back(list);
        }
    }
    all
}
