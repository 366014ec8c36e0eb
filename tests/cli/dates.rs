//! The ages and dates of birth that `labday rowing import` reads.

use serde_json::json;

use crate::support::Folder;

/// Imports a roster with one member for each cell, and checks that all of them get this age in
/// 2026, or that all are refused.
#[track_caller]
fn assert_read_as(age: Option<u32>, title: &str, cells: &[&str]) {
    let row = |(number, cell)| format!("Rower {number}\t{cell}\n");
    let rows: String = cells.iter().enumerate().map(row).collect();
    let club = Folder::after(&["rowing new --season 2026"]);
    let roster = format!("Name\t{title}\n{rows}");
    let run = club.feed("rowing import - --skip-bad --json", roster);
    let member = |number| Some(json!({"name": format!("Rower {number}"), "age": age?}));
    let members: Vec<_> = (0..cells.len()).filter_map(member).collect();
    assert_eq!(run.json()["added"], json!(members), "{}", run.stderr);
    assert_eq!(run.json()["skipped"], cells.len() - members.len());
}

#[test]
fn every_usual_spelling_gives_the_year() {
    let dates = [
        "1982",
        "1982.0",
        "1.982E+03",
        "1,982",
        "1 982",
        "'1982",
        "03.04.1982",
        "4/3/1982",
        "1982-04-03",
        "19820403",
        "03041982",
        "1982-04-03T00:00:00Z",
        "4/3/1982 12:00:00 AM",
        "3 April 1982",
        "April 3rd, 1982",
        "Saturday, 3 Apr 1982",
        "3. avril 1982",
        "Apr 1982",
        "Sept. 1982",
        "marzo de 1982",
        "04/1982",
        "1982年4月3日",
    ];
    assert_read_as(Some(44), "Born", &dates);
}

#[test]
fn two_digits_are_the_year_if_they_can_be_no_day_or_else_if_they_come_last() {
    let dates = ["12/24/75", "24-Dec-75", "Dec-75", "75", "75-12-24"];
    assert_read_as(Some(51), "Born", &dates);
    assert_read_as(Some(2), "Born", &["05-12-24"]);
    assert_read_as(Some(26), "Born", &["3/4/00"]);
}

#[test]
fn what_holds_no_certain_year_is_refused() {
    let dates = [
        "",
        "unknown",
        "3 Apr",
        "Apr-03",
        "12/24",
        "30044",
        "030482",
        "1980s",
        "1.98E+03",
        "before 1980",
        "married 2005",
        "married June 2005",
        "junior 2005",
        "1982?",
        "1980-1985",
        "45/45/1982",
        "13/13/1982",
        "1/2/3/1982",
        "20111201x",
        "20112012",
        "-1982",
        "44.5",
        "7",
    ];
    assert_read_as(None, "Born", &dates);
}

#[test]
fn ages_are_whole_years() {
    let ages = ["44", "44.0", "44,00", "044", "44 years", "44yrs.", "'44"];
    assert_read_as(Some(44), "Age", &ages);
    let others = [
        "forty",
        "44.5",
        "-44",
        "44 months",
        "40-49",
        "40+",
        "4e1",
        "4²",
        "1,000",
    ];
    assert_read_as(None, "Age", &others);
}
