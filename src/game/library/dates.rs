//! Dates, in the chosen language.

use jiff::civil::{Date, Weekday};
use language::tr;

/// "January 2026".
pub(super) fn month_and_year(date: Date) -> String {
    tr!("{month} {year}", month = month(date), year = date.year())
}

/// "Saturday 31 January".
pub(super) fn day_in_words(date: Date) -> String {
    tr!(
        "{weekday} {day} {month}",
        weekday = weekday(date),
        day = date.day(),
        month = month(date)
    )
}

/// From Monday.
pub(super) fn short_weekdays() -> [&'static str; 7] {
    [
        tr!("a weekday" => "Mon"),
        tr!("a weekday" => "Tue"),
        tr!("a weekday" => "Wed"),
        tr!("a weekday" => "Thu"),
        tr!("a weekday" => "Fri"),
        tr!("a weekday" => "Sat"),
        tr!("a weekday" => "Sun"),
    ]
}

fn weekday(date: Date) -> &'static str {
    match date.weekday() {
        Weekday::Monday => tr!("Monday"),
        Weekday::Tuesday => tr!("Tuesday"),
        Weekday::Wednesday => tr!("Wednesday"),
        Weekday::Thursday => tr!("Thursday"),
        Weekday::Friday => tr!("Friday"),
        Weekday::Saturday => tr!("Saturday"),
        Weekday::Sunday => tr!("Sunday"),
    }
}

fn month(date: Date) -> &'static str {
    match date.month() {
        ..=1 => tr!("January"),
        2 => tr!("February"),
        3 => tr!("March"),
        4 => tr!("April"),
        5 => tr!("May"),
        6 => tr!("June"),
        7 => tr!("July"),
        8 => tr!("August"),
        9 => tr!("September"),
        10 => tr!("October"),
        11 => tr!("November"),
        12.. => tr!("December"),
    }
}
