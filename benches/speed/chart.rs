//! Draws the kernels' speed as bars.

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use std::error::Error;
use std::path::Path;

const SERIES: [(&str, RGBColor); 2] =
    [("puzzles", RGBColor(31, 104, 172)), ("full boards", RGBColor(230, 145, 56))];

/// `bars` holds each contender's name, and its ratios in the order of `SERIES`.
pub fn draw(path: &Path, bars: &[(&str, [f64; 2])]) -> Result<(), Box<dyn Error>> {
    let canvas = SVGBackend::new(path, (680, 300)).into_drawing_area();
    canvas.fill(&WHITE)?;
    let longest = bars.iter().flat_map(|(_, ratios)| *ratios).fold(0.0, f64::max);
    let mut chart = ChartBuilder::on(&canvas)
        .caption("sudoku_is_valid: times faster than the textbook loop", ("sans-serif", 21))
        .margin(12)
        .margin_left(85)
        .build_cartesian_2d(0.0..longest * 1.1, bars.len() as f64..0.0)?;

    let style = |side| TextStyle::from(("sans-serif", 17)).pos(Pos::new(side, VPos::Center));
    for (series, (label, colour)) in SERIES.into_iter().enumerate() {
        let top = |row: usize| row as f64 + 0.1 + 0.4 * series as f64;
        let ratios = || bars.iter().map(|(_, ratios)| ratios[series]).enumerate();
        let bar = |(row, ratio)| {
            Rectangle::new([(0.0, top(row)), (ratio, top(row) + 0.4)], colour.filled())
        };
        let key = move |(x, y)| Rectangle::new([(x, y - 6), (x + 16, y + 6)], colour.filled());
        chart.draw_series(ratios().map(bar))?.label(label).legend(key);
        let figure = |(row, ratio)| {
            Text::new(
                format!("{ratio:.1}"),
                (ratio + longest / 100.0, top(row) + 0.2),
                style(HPos::Left),
            )
        };
        chart.draw_series(ratios().map(figure))?;
    }
    for (row, (name, _)) in bars.iter().enumerate() {
        let at = chart.backend_coord(&(0.0, row as f64 + 0.5));
        canvas.draw_text(name, &style(HPos::Right), (at.0 - 8, at.1))?;
    }
    let mut legend = chart.configure_series_labels();
    legend.position(SeriesLabelPosition::LowerRight).label_font(("sans-serif", 17)).draw()?;
    Ok(canvas.present()?)
}
