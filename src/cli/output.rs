//! Printing for people or for programs.

use std::{
    fmt::Display,
    io::{self, Write},
};

use serde_json::Value;

use super::{Failure, Outcome};

#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    /// Prints `value` with `--json`, and otherwise `rows` in columns.
    pub fn print<const N: usize>(self, value: &Value, rows: &[[String; N]]) -> Outcome {
        if self.json {
            return say(value);
        }
        let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
        let widths: [usize; N] = std::array::from_fn(|column| width(column).unwrap_or(0));
        rows.iter().try_for_each(|row| {
            let cells = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  "));
            say(cells.collect::<String>().trim_end())
        })
    }

    /// Prints an object; for people, one key to a line.
    pub fn print_object(self, value: &Value) -> Outcome {
        let plain = |value: &Value| match value {
            Value::Null => "none".to_owned(),
            Value::String(text) => text.clone(),
            Value::Number(number) if number.is_f64() => {
                format!("{:.2}", number.as_f64().unwrap_or(0.0))
            }
            Value::Array(pair) if pair.len() == 2 => format!("{} x {}", pair[0], pair[1]),
            Value::Array(items) => crate::named::listed(items),
            other => other.to_string(),
        };
        let fields = value.as_object().into_iter().flatten();
        let rows: Vec<_> =
            fields.map(|(key, value)| [key.replace('_', " "), plain(value)]).collect();
        self.print(value, &rows)
    }
}

/// A line on standard output. A closed pipe is not an error.
pub fn say(line: impl Display) -> Outcome {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Input(format!("the output cannot be written: {error}")))
        }
        _ => Ok(()),
    }
}

/// A line on standard error. If that fails there is nowhere left to say so.
pub fn remark(line: impl Display) {
    _ = writeln!(io::stderr(), "{line}");
}

pub fn warn(warnings: &[String]) {
    warnings.iter().for_each(|warning| remark(format_args!("warning: {warning}")));
}
