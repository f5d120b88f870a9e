//! Statements that take any number of rows, since each statement costs a trip to the database.

use sqlx::Arguments;
use sqlx::postgres::PgArguments;

use crate::sql::{Param, Statement, sql};

/// SQLite takes rows in statements of a few sizes up to this, so that each is prepared once.
const SQLITE_ROWS: usize = 32;

pub struct Bulk {
    text: String,
    rows: Vec<Vec<Param>>,
}

/// In `text`, `{rows}` is a table named `fresh`, with `column1` and so on.
pub fn bulk<Row: Into<Vec<Param>>>(
    text: impl Into<String>,
    rows: impl IntoIterator<Item = Row>,
) -> Bulk {
    Bulk { text: text.into(), rows: rows.into_iter().map(Into::into).collect() }
}

/// Statements that need not see one another's rows. A row's parent comes before it.
pub type Stage = Vec<Bulk>;

pub fn for_sqlite(stage: Stage) -> Vec<Statement> {
    let mut statements = Vec::new();
    for Bulk { text, rows } in stage {
        let (width, mut rows) = (rows.first().map_or(0, Vec::len), rows.into_iter());
        while let Some(power) = rows.len().min(SQLITE_ROWS).checked_ilog2() {
            let row = |row| {
                format!("({})", list(width, |column| format!("${}", (row - 1) * width + column)))
            };
            let table = format!("(VALUES {}) AS fresh", list(1 << power, row));
            let values = rows.by_ref().take(1 << power).flatten();
            statements.push(values.fold(sql(text.replace("{rows}", &table)), Statement::bind));
        }
    }
    statements
}

/// The whole stage as one statement, with an array for each column. `None` if it has no rows.
pub fn for_postgres(stage: Stage) -> sqlx::Result<Option<(String, PgArguments)>> {
    let (mut parts, mut arguments) = (Vec::new(), PgArguments::default());
    for Bulk { text, rows } in stage {
        let Some(first) = rows.first() else { continue };
        let arrays = list(first.len(), |column| format!("${}", arguments.len() + column));
        let names = list(first.len(), |column| format!("column{column}"));
        let text = text.replace("{rows}", &format!("unnest({arrays}) AS fresh ({names})"));
        parts.push(format!("part{} AS ({text})", parts.len()));
        for (column, sample) in first.iter().enumerate() {
            macro_rules! add {
                ($kind:path) => {{
                    let values = rows.iter().map(|row| match row.get(column) {
                        Some($kind(value)) => Some(value),
                        _ => None,
                    });
                    arguments.add(values.collect::<Vec<_>>()).map_err(sqlx::Error::Encode)?
                }};
            }
            match sample {
                Param::Int(_) => add!(Param::Int),
                Param::Real(_) => add!(Param::Real),
                Param::Bool(_) => add!(Param::Bool),
                Param::Text(_) => add!(Param::Text),
                Param::Bytes(_) => add!(Param::Bytes),
            }
        }
    }
    Ok((!parts.is_empty()).then(|| (format!("WITH {} SELECT", parts.join(", ")), arguments)))
}

/// Items that are numbered from 1, between commas.
fn list(count: usize, item: impl Fn(usize) -> String) -> String {
    (1..=count).map(item).collect::<Vec<_>>().join(",")
}

/// An array of `Param`s, from values of any types.
macro_rules! row {
    ($($value:expr),* $(,)?) => { [$($crate::sql::Param::from($value)),*] };
}
pub(crate) use row;
