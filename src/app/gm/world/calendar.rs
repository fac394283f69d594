//! The date, the weather, and the world's own months.

use bevy_egui::egui::{self, TextEdit, Ui};

use crate::{
    app::{
        gm::Desk,
        sheets::form::{chips_ui, labelled_ui, rows_ui, section_ui},
        theme::fields,
    },
    table::TravelOrder,
    travel::{Calendar, Land, Month, Weather},
};

const MOST_YEARS: i32 = 99_999;

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk, land: &Land) {
    let (trek, mut calendar) = (desk.trek(), land.calendar.clone());
    let (years, mut month, day) = calendar.split(trek.day);
    let (mut day, year) = (day as i32, calendar.first_year.saturating_add_unsigned(years));
    let mut typed_year = year;
    section_ui(ui, &format!("Today, in {}", calendar.season(trek.day)), None);
    chips_ui(ui, "", &mut month, 0..calendar.months.len(), |it| calendar.months[it].name.clone());
    ui.horizontal(|ui| {
        labelled_ui(ui, "Day", &mut day, 1..=u16::MAX.into());
        labelled_ui(ui, "Year", &mut typed_year, -MOST_YEARS..=MOST_YEARS);
    });
    // A year before the first renumbers them, since no day comes before the calendar's first.
    calendar.first_year = calendar.first_year.min(typed_year);
    let date = calendar.join((typed_year.abs_diff(calendar.first_year), month, day.unsigned_abs()));
    if date != trek.day {
        desk.travel(TravelOrder::Date(date));
    }

    section_ui(ui, "Weather", None);
    let (mut weather, season) = (trek.weather, calendar.season(trek.day));
    chips_ui(ui, "", &mut weather, Weather::ALL, |it| it.words(trek.biome(), season).into());
    if weather != trek.weather {
        desk.travel(TravelOrder::Weather(weather));
    }

    if section_ui(ui, "Months, from spring", Some("Add a month"))
        && calendar.months.len() < Calendar::MOST_MONTHS
    {
        calendar.months.push(Month::with("New month".into(), 30));
    }
    egui::ScrollArea::vertical().max_height(180.0).auto_shrink([false, true]).show(ui, |ui| {
        rows_ui(ui, "month", &mut calendar.months, |ui, month| {
            ui.horizontal(|ui| {
                let name = fields::text(ui, "name", &month.name, |it| {
                    TextEdit::singleline(it).desired_width(190.0)
                });
                month.name = name.unwrap_or(month.name.clone());
                labelled_ui(ui, "Days", &mut month.days, 1..=999);
            });
        });
    });
    if calendar != land.calendar {
        desk.edit_land(|land| land.calendar = calendar);
    }
}
