//! Checks that no empty cell of a board is a misreading. An empty cell leaves no sign, so a bar, a
//! label or a space that is taken wrongly would add one or shift the others.

use crate::board::usual_box;
use crate::read::finding::Cause;
use crate::read::row::{Alignment, Form, Row, cell_at, column, is_empty_column};
use crate::read::slot::{EMPTY, TEXT, count_up, kind};

/// A cause comes with its row.
pub fn check(rows: &mut [Row]) -> Result<(), (Cause, usize)> {
    restore_last_cells(rows);
    drop_notes(rows);
    let has_empty = rows.iter().any(|row| row.alignment.is_some() || row.tally.has(kind::EMPTY));
    // A row that was not split by its bars has lost its empty cells, however many it seems to have.
    let mut edges = rows.iter().filter(|_| has_empty).filter_map(|row| match row.form {
        Form::Frame { edges, .. } => Some(Some(edges)),
        _ => (row.width == rows.len()).then_some(None),
    });
    let (first, too_short) = (edges.next().flatten(), Cause::RowLength(rows.len() - 1));
    match first {
        _ if !are_in_line(rows) || edges.any(|it| it != first) => Err((Cause::Misaligned, 0)),
        Some(edges) if !shows_its_ends(rows, edges) => {
            let is_aligned = rows.iter().any(|row| row.alignment.is_some());
            Err((if is_aligned { Cause::Misaligned } else { too_short }, 0))
        }
        _ => {
            let row = hidden_cell(rows).or_else(|| cut_row(rows)).or_else(|| broken_list(rows));
            row.map_or(Ok(()), |row| Err((too_short, row)))
        }
    }
}

/// Numbered rows with no right edge seem to have one wherever their last cell is empty.
fn restore_last_cells(rows: &mut [Row]) {
    let side = rows.len();
    let is_open = |row: &Row| matches!(row.form, Form::Frame { edges: [_, false], .. });
    if let Some(&Row { form, width, .. }) =
        rows.iter().find(|it| it.width == side + 1 && is_open(it))
        && count_up(column(rows, 0))
    {
        let short = rows.iter_mut().filter(|row| row.width == side && !is_open(row));
        short.for_each(|row| (row.form, row.width) = (form, width));
    }
}

/// Beside rows that are just long enough, a slot too many is no cell if it is a mark, `[1]`, or text
/// before the first row.
fn drop_notes(rows: &mut [Row]) {
    let side = rows.len();
    let top = rows
        .first()
        .filter(|row| row.form == Form::Spaced && row.slot(0) == TEXT)
        .map(|row| row.start);
    let is_noted = |row: &Row| row.width == side + 1 && (row.ends_marked || Some(row.start) == top);
    if rows.iter().all(|row| row.width == side || is_noted(row)) {
        // Among such marks, none makes up for a lost cell.
        let has_marks = rows.iter().any(|row| is_noted(row) && row.ends_marked);
        for row in rows.iter_mut().filter(|row| row.width > side || (has_marks && row.ends_marked))
        {
            row.width -= 1;
            let note = if row.ends_marked { row.width } else { 0 };
            row.slots.retain(|index, _| index != note);
        }
    }
}

/// Whether the digits stand in columns, where blanks are spaces.
fn are_in_line(rows: &[Row]) -> bool {
    let mut aligned = rows.iter().filter_map(|row| row.alignment);
    let places = aligned.clone().fold(0, |places, it| places | it.places);
    // A short row has lost a cell, unless spaces are blanks in others too, and trimmed from all.
    let is_cut = aligned.clone().any(|it| it.short)
        && (aligned.clone().any(|it| it.padded) || aligned.clone().count() == 1);
    aligned.next().is_none_or(|Alignment { first_bar, width, cells, .. }| {
        // Many digits, all in one place of their boxes, are a table of three columns.
        let digits: usize = rows
            .iter()
            .filter_map(|row| row.alignment.and(Some(usize::from(row.tally.digits))))
            .sum();
        let is_table = places.is_power_of_two()
            && digits > if rows.len() < 9 && cells > 2 { 4 } else { rows.len().max(8) };
        let used = (0..32).filter(|place| places >> place & 1 == 1);
        let cells = used.map(|place| cell_at(place, width.into(), cells.into()));
        let is_full =
            |row: &Row| matches!(row.form, Form::Frame { .. }) && !row.tally.has(kind::EMPTY);
        // Each cell has one place.
        cells.is_sorted_by(|left, right| left < right)
            && rows.iter().all(|row| row.alignment.is_some() || is_full(row))
            && aligned.all(|it| (it.first_bar, it.width) == (first_bar, width))
            && !is_table
            && !is_cut
    })
}

/// Whether what lies beyond the outer bars, where they are no edges, shows that it is there.
fn shows_its_ends(rows: &[Row], edges: [bool; 2]) -> bool {
    let is_used = |index: usize| !is_empty_column(rows, index);
    let (last, height) = (rows.len() - 1, usual_box(rows.len()).0);
    match edges {
        [true, true] => true,
        [true, false] => is_used(last),
        [false, true] => is_used(0),
        _ if rows.iter().all(|row| row.is_flush) => false,
        // The bars may be the edges of a narrower table, which has no bands.
        [false, false] => {
            let cells = rows.iter().find_map(|row| row.alignment).map_or(1, |it| it.cells.into());
            let gap =
                |index: usize| Some(rows.get(index)?.line.abs_diff(rows.get(index - 1)?.line));
            let has_bands = (1..=last).all(|it| (gap(it) > gap(1)) == it.is_multiple_of(height));
            has_bands || (0..cells).any(|index| is_used(index) || is_used(last - index))
        }
    }
}

/// Below the top, a label or a sign that other rows lack may stand in a first field that seems empty.
fn hidden_cell(rows: &[Row]) -> Option<usize> {
    let is_open =
        |row: &Row| matches!(row.form, Form::Fields | Form::Frame { edges: [false, _], .. });
    let before = |row: &Row| u8::from(row.labelled) + u8::from(row.is_preceded);
    let least = rows.iter().skip(1).map(before).min()?;
    let hides = |row: &Row| before(row) > least && row.slot(0) == EMPTY && is_open(row);
    Some(rows.iter().skip(1).position(hides)? + 1)
}

/// The only row with blanks was rather cut short, if they are at an end with no bar, and are a whole
/// box or have text beside them; or if it alone does not start its line.
fn cut_row(rows: &[Row]) -> Option<usize> {
    let (index, row) = only_row(rows, |row| row.tally.has(kind::BLANK))?;
    let Form::Frame { edges: [left, right], .. } = row.form else { return None };
    let cells = row.alignment.map(|it| if row.beside_text { 1 } else { it.cells.into() })?;
    let are_empty = |start| (start..start + cells).all(|column| row.slot(column) == EMPTY);
    let is_tail = row.is_preceded && rows.iter().filter(|it| it.is_preceded).count() == 1;
    (is_tail || (!left && are_empty(0)) || (!right && are_empty(row.width.saturating_sub(cells))))
        .then_some(index)
}

/// Among lists or strings, a stray sign has cut the one row that is none, if it has an empty end.
fn broken_list(rows: &[Row]) -> Option<usize> {
    let (index, row) = only_row(rows, |row| !row.enclosed)?;
    [row.slot(0), row.slot(rows.len() - 1)].contains(&EMPTY).then_some(index)
}

/// Nothing, unless just one row `is_so`.
fn only_row(rows: &[Row], is_so: impl Fn(&Row) -> bool) -> Option<(usize, &Row)> {
    let mut found = rows.iter().enumerate().filter(|(_, row)| is_so(row));
    found.next().filter(|_| found.next().is_none())
}
