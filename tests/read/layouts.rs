//! Ways to write a board. The writer knows nothing of the reader.

/// Cells as they are written, row by row.
pub type Rows = Vec<Vec<String>>;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub blanks: &'static [&'static str],
    /// Before a row, between cells, between boxes, after a row. `{1}` and `{A}` label the row.
    row: [&'static str; 4],
    /// Before the rows, between rows, between bands, after the rows.
    rows: [&'static str; 4],
}

const SIGNS: &[&str] = &[".", "0", "_", "*", "-", "x", "X", "?"];
const SPACES: &[&str] = &[" ", ".", "0", "-"];
const FIELDS: &[&str] = &["", "", " ", "0", ".", "-", "x"];
const NUMBERS: &[&str] = &["0", "-1"];
const ZEROS: &[&str] = &["0"];

const LINES: [&str; 4] = ["", "\n", "\n", ""];
const BANDS: [&str; 4] = ["", "\n", "\n\n", ""];

const COMPACT: [&str; 4] = [""; 4];
const SPACED: [&str; 4] = ["", " ", " ", ""];
const COMMAS: [&str; 4] = ["", ",", ",", ""];
const BARS: [&str; 4] = ["| ", " | ", " | ", " |"];
const FRAMED: [&str; 4] = ["| ", " ", " | ", " |"];
const STRING: [&str; 4] = ["\"", "", "", "\""];
const LIST: [&str; 4] = ["[", ", ", ", ", "]"];

const fn layout(
    blanks: &'static [&'static str],
    row: [&'static str; 4],
    rows: [&'static str; 4],
) -> Layout {
    Layout { blanks, row, rows }
}

/// Rows with `$rule` between the bands, and with `$edge` above and below.
macro_rules! ruled {
    ($rule:literal) => {
        ["", "\n", concat!("\n", $rule, "\n"), ""]
    };
    ($edge:literal, $rule:literal) => {
        [concat!($edge, "\n"), "\n", concat!("\n", $rule, "\n"), concat!("\n", $edge)]
    };
}

/// Rows that `$between` separates alike.
macro_rules! joined {
    ($before:expr, $between:expr, $after:expr) => {
        [$before, $between, $between, $after]
    };
}

pub const PLAIN: Layout = layout(SIGNS, COMPACT, [""; 4]);
pub const NINE_ROWS: Layout = layout(SIGNS, COMPACT, LINES);

pub const LIKE_RULES: &[Layout] = &[
    layout(&["-", "*"], COMPACT, LINES),
    layout(&["-"], COMPACT, BANDS),
    layout(&["-"], SPACED, LINES),
    layout(&[""], COMMAS, LINES),
    layout(&[""], COMMAS, BANDS),
    layout(&[""], COMMAS, ruled!(",,,,,,,,")),
];

#[rustfmt::skip]
pub const ALL: &[Layout] = &[
    // One line.
    PLAIN,
    layout(SIGNS, COMPACT, ["17,", "", "", ",24,3.5,2031-04-05"]),
    layout(SIGNS, COMPACT, ["Puzzle #12: ", "", "", " (hard, 0.25 s) // 3 tries"]),
    layout(SIGNS, COMPACT, ["{\"id\":123456789,\"name\":\"No. #4\",\"puzzle\":\"", "", "", "\"},"]),
    layout(SIGNS, COMPACT, ["<game created=\"1700000000\" data='", "", "", "'/>"]),
    layout(SIGNS, COMPACT, ["https://example.org/play?p=", "", "", "&level=3"]),
    layout(SIGNS, COMPACT, ["| 7 | `", "", "", "` | 2.5 |"]),
    layout(SIGNS, COMPACT, joined!("", " ", "")),
    layout(SIGNS, COMPACT, joined!("12 ", "/", " easy")),
    layout(SIGNS, COMPACT, joined!("", ",", "")),
    layout(SIGNS, COMPACT, joined!("|", "|", "|")),
    layout(SIGNS, COMPACT, joined!("{\"board\": \"", "\\n", "\"}")),
    layout(SIGNS, ["", "", " ", ""], joined!("", " ", "")),
    layout(SIGNS, SPACED, joined!("Day 3: ", " ", "")),
    layout(FIELDS, COMMAS, joined!("", ",", "")),
    layout(&["0", " "], ["", " | ", " | ", ""], joined!("| ", " | ", " |")),
    // Nine rows.
    NINE_ROWS,
    layout(SIGNS, COMPACT, BANDS),
    layout(SIGNS, COMPACT, joined!("", "\n\n", "\n")),
    layout(SIGNS, COMPACT, ruled!("=========")),
    layout(SIGNS, COMPACT, ["puzzle = \"\"\"", "\n", "\n", "\"\"\""]),
    layout(SIGNS, ["  <row>", "", "", "</row>"], LINES),
    layout(SIGNS, ["Row {1}: ", "", "", ""], LINES),
    layout(SIGNS, ["> ", "", "", "  # row {1}"], LINES),
    layout(SIGNS, ["{1}: ", "", "", ""], LINES),
    layout(SIGNS, ["{1}) ", "", "", ""], LINES),
    layout(SIGNS, ["{1}: ", " ", " ", ""], LINES),
    layout(SIGNS, SPACED, LINES),
    layout(SIGNS, SPACED, ruled!("-----------------")),
    layout(SIGNS, ["\t", " ", "   ", " "], BANDS),
    layout(SIGNS, ["", "", " ", ""], BANDS),
    layout(SIGNS, ["", "", "|", ""], ruled!("-----------")),
    layout(&[".", "0", "_"], ["", "", "!", ""], ruled!("---!---!---")),
    layout(SIGNS, ["", "", " | ", ""], ruled!("--- + --- + ---")),
    layout(SIGNS, ["", " ", " : ", ""], ruled!(". . . + . . . + . . .")),
    layout(SIGNS, ["", " ", " | ", ""], ruled!("- - - - - - - - - - -")),
    layout(SIGNS, ["", " ", " | ", ""], ruled!("______|_______|______")),
    layout(SPACES, ["", " ", " |", " "], ruled!("------+------+------")),
    layout(SPACES, [" ", " ", " | ", ""], ruled!("-------|-------|-------")),
    // Frames.
    layout(SPACES, FRAMED, ruled!("+-------+-------+-------+", "+-------+-------+-------+")),
    layout(SIGNS, FRAMED, ruled!(".-------.-------.-------.", ":-------+-------+-------:")),
    layout(SIGNS, FRAMED, ruled!("*************************", "|       |       |       |")),
    layout(SIGNS, FRAMED, ruled!("o=======o=======o=======o", "~~~~~~~~~~~~~~~~~~~~~~~~~")),
    layout(SPACES, [" |", "", "|", "|"], ruled!(" *-----------*", " |---+---+---|")),
    layout(SPACES, ["|", " ", "|", "|"], ruled!("+-----+-----+-----+", "+-----+-----+-----+")),
    layout(SPACES, ["| ", "  ", " | ", " |"], ruled!("+---------+---------+---------+", "|—————————|—————————|—————————|")),
    layout(SPACES, ["│ ", " ", " │ ", " │"], ruled!("┌───────┬───────┬───────┐", "├───────┼───────┼───────┤")),
    layout(SPACES, ["{A} | ", " ", " | ", " |"], ["    1 2 3   4 5 6   7 8 9\n  +-------+-------+-------+\n", "\n", "\n  +-------+-------+-------+\n", "\n  +-------+-------+-------+"]),
    layout(SPACES, ["{1} ┃ ", " ", " ┃ ", " ┃"], ["    A B C   D E F   G H I\n", "\n", "\n  ┣━━━━━━━╋━━━━━━━╋━━━━━━━┫\n", ""]),
    layout(SPACES, ["║ ", " │ ", " ║ ", " ║"], ["╔═══╤═══╗\n", "\n╟───┼───╢\n", "\n╠═══╪═══╣\n", "\n╚═══╧═══╝"]),
    layout(SPACES, ["|| ", " | ", " || ", " ||"], ["++===+===++\n", "\n++---+---++\n", "\n++===+===++\n", "\n++===+===++"]),
    layout(SPACES, ["| ", " : ", " | ", " |"], ruled!("+-----------+", "+-----------+")),
    // Markdown.
    layout(FIELDS, BARS, ["| | | | | | | | | |\n|---|---|---|---|---|---|---|---|---|\n", "\n", "\n", ""]),
    layout(FIELDS, ["|", "|", "|", "|"], ["|1|2|3|4|5|6|7|8|9|\n|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n", "\n", "\n", ""]),
    layout(FIELDS, ["| **{A}** | ", " | ", " | ", " |"], ["| | c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 |\n|-|-|-|-|-|-|-|-|-|-|\n", "\n", "\n", ""]),
    // Spreadsheets.
    layout(FIELDS, COMMAS, LINES),
    layout(FIELDS, ["", ", ", ", ", ""], BANDS),
    layout(FIELDS, ["", ";", ";", ""], ["sep=;\nA;B;C;D;E;F;G;H;I\n", "\n", "\n", ""]),
    layout(FIELDS, ["", "\t", "\t", ""], LINES),
    layout(FIELDS, ["", ",\t", ",\t", ""], LINES),
    layout(FIELDS, ["\"", "\",\"", "\",\"", "\""], ["Sudoku 7,,,,,,,,\n", "\n", "\n", ""]),
    layout(FIELDS, ["Row {1},", ",", ",", ""], LINES),
    layout(&["0.0", "", "nan", "NaN"], ["{0},", ",", ",", ""], [",0,1,2,3,4,5,6,7,8\n", "\n", "\n", ""]),
    layout(ZEROS, ["", ",", ",", ","], LINES),
    layout(ZEROS, ["", ".000000000000000000e+00 ", ".000000000000000000e+00 ", ".000000000000000000e+00"], LINES),
    layout(ZEROS, ["", ".00E+00;", ".00E+00;", ".00E+00"], LINES),
    layout(ZEROS, ["", "E+00,", "E+00,", "E+00"], LINES),
    // Lists.
    layout(NUMBERS, ["[", ",", ",", "]"], joined!("[", ",", "]")),
    layout(&["0", "-1", "None", "null"], LIST, joined!("board = [", ",\n         ", "]")),
    layout(NUMBERS, LIST, LINES),
    layout(NUMBERS, LIST, ["grid = [\n  ", ", # a row\n  ", ",\n\n  ", ",\n]"]),
    layout(NUMBERS, ["[ ", "  ", "  ", "]"], joined!("[", "\n ", "]")),
    layout(NUMBERS, ["[", "., ", "., ", ".]"], joined!("array([", ",\n       ", "], dtype=float32)")),
    layout(ZEROS, ["[np.int64(", "), np.int64(", "), np.int64(", ")]"], joined!("[", ", ", "]")),
    layout(NUMBERS, ["{", ", ", ", ", "}"], joined!("int board[9][9] = {\n    ", ",\n    ", "\n};")),
    layout(NUMBERS, ["(", ", ", ", ", ")"], joined!("(", ", ", ")")),
    layout(NUMBERS, ["vec![", ", ", ", ", "]"], joined!("let board = vec![\n", ",\n", "];")),
    layout(NUMBERS, ["  [\n   ", ",\n   ", ",\n   ", "\n  ]"], joined!("{\n \"id\": 987654321,\n \"grid\": [\n", ",\n", "\n ]\n}")),
    layout(FIELDS, ["[\n\t\"", "\",\n\t\"", "\",\n\t\"", "\"\n]"], joined!("[", ",\n", "]")),
    layout(FIELDS, ["['", "', '", "', '", "']"], joined!("[", ", ", "]")),
    layout(FIELDS, ["[b'", "' b'", "' b'", "']"], joined!("[", "\n ", "]")),
    layout(NUMBERS, COMMAS, joined!("[", ",", "]")),
    layout(NUMBERS, COMMAS, joined!("int cells[81] = {\n", ",\n", "\n};")),
    layout(NUMBERS, ["", ",\n", ",\n", ""], joined!("[\n", ",\n", "\n]")),
    layout(ZEROS, SPACED, joined!("M = [", ";\n     ", "];")),
    layout(SIGNS, STRING, joined!("{\"seed\":123456789,\"rows\":[", ",", "]}")),
    layout(&[" "], STRING, joined!("{\"rows\": [", ", ", "]}")),
    layout(&[".", "0", " ", "-"], STRING, joined!("[\n  ", ",\n  ", "\n]")),
    layout(SIGNS, ["'", "", "", "'"], ["[", " ", "\n ", "]"]),
    layout(SIGNS, ["'", " ", " ", "'"], joined!("[", ", ", "]")),
    layout(&["nil", "NULL", "Nothing", "undefined", "EMPTY", "NA", "N/A", "nullptr", "~", "undef", "np.nan", "#f", "float(\"nan\")"], LIST, joined!("START = [\n  ", ",\n  ", "\n]")),
    // Rows in strings.
    layout(FIELDS, ["\"", ",", ",", "\""], joined!("{\"lines\":[", ",", "]}")),
    layout(SIGNS, SPACED, joined!("{\"q\": \"", "\\n", "\"}")),
    layout(&["0", "."], ["", "\\t", "\\t", ""], joined!("{\"copied\": \"", "\\n", "\"}")),
    layout(&[".", "0"], ["[\\\"", "\\\", \\\"", "\\\", \\\"", "\\\"]"], joined!("{\"body\": \"[", ", ", "]\"}")),
    layout(&["#f", "<NA>", "\\N"], COMMAS, LINES),
    layout(&[".", "0"], ["", " ", " | ", ""], ["printf \"", "\\n", "\\n------+-------+------\\n", "\\n\""]),
    layout(SIGNS, COMPACT, ["#define PUZZLE \"", "", "", "\""]),
    layout(ZEROS, COMMAS, joined!("./solve --cells ", ",", "")),
    // Margins and side panels.
    layout(SIGNS, [" * ", " ", " ", ""], joined!("/*\n", "\n", "\n */")),
    layout(&[".", "0"], [" * ", "", " ", ""], joined!("/*\n", "\n", "\n */")),
    layout(SIGNS, ["-- ", " ", " ", ""], LINES),
    layout(&[".", "0"], ["-- ", "", " ", ""], LINES),
    layout(&[".", "0"], ["C ", "", " ", ""], LINES),
    layout(&[".", "0"], ["[INFO] ", "", " | ", ""], LINES),
    layout(&[".", "0"], [";; ", ",", ",", ""], LINES),
    layout(SIGNS, ["% ", "", "", ""], LINES),
    layout(SPACES, ["│ ", " │ ", " │ ", " │   u - undo"], ["┌───┬───┐\n", "\n├───┼───┤   Time 00:12\n", "\n├───┼───┤\n", "\n└───┴───┘"]),
    layout(&["", "0"], [" * ", ",", ",", ""], joined!("/*\n", "\n", "\n */")),
    layout(&["0", "."], [" * ", " ", " ", " *"], LINES),
    layout(SIGNS, ["2031-04-05 12:30:45 INFO ", " ", " ", ""], LINES),
    layout(&[".", " "], ["REM | ", " ", " | ", " |"], ruled!("REM +-------+-------+", "REM +-------+-------+")),
    layout(&[".", " "], ["; | ", " ", " | ", " |  Mistakes: 0/3"], ruled!("; +-------+  Score 1200", "; +-------+  [q] quit")),
    layout(&[".", " "], ["Score: 1250   | ", " ", " | ", " |"], ruled!("  +-------+", "Hints: 2  +-------+")),
    layout(&[".", "0"], ["+", "", "", ""], LINES),
    layout(&[".", "0"], ["", " ", " ", " -- a row"], LINES),
    layout(&[".", "0"], ["", "", " ", " ; a row"], LINES),
    layout(&[".", "0"], SPACED, joined!("<!-- ", "\n", " -->")),
    // Markup.
    layout(&["0", ""], ["[tr]\n  [td]", "[/td]\n  [td]", "[/td]\n  [td]", "[/td]\n[/tr]"], LINES),
    layout(ZEROS, ["{\\bf ", "} & {\\bf ", "} & {\\bf ", "} \\\\"], LINES),
    layout(&["", "0"], ["", " & ", " & ", " \\tabularnewline\\hline"], LINES),
    layout(&["0", "", "<br>", "&#160;"], ["<tr> <td> ", " <td> ", " <td> ", ""], joined!("<table>\n", "\n", "\n</table>")),
    layout(ZEROS, ["<row><c v='", "'/><c v='", "'/><c v='", "'/></row>"], LINES),
    layout(ZEROS, ["\\textbf{ ", "} & \\textbf{ ", "} & \\textbf{ ", "} \\\\"], LINES),
    layout(&["0", "~"], ["$", "$ & $", "$ & $", "$ \\\\"], LINES),
    layout(&["0", "", "&nbsp;"], ["<tr><td>", "</td><td>", "</td><td class=\"b3\">", "</td></tr>"], joined!("<table>\n", "\n", "\n</table>")),
    layout(&["0", ""], [" <line>\n  <c>", "</c>\n  <c>", "</c>\n  <c>", "</c>\n </line>"], joined!("<board>\n", "\n", "\n</board>")),
    layout(&["0", ""], ["<td><input value=\"", "\"></td><td><input value=\"", "\"/></td><td><input value=\"", "\"></td>"], joined!("<tr>", "</tr><tr>", "</tr>")),
    layout(&["0", ""], ["[tr][td]", "[/td][td]", "[/td][td]", "[/td][/tr]"], joined!("[table]\n", "\n", "\n[/table]")),
    layout(&["0", " "], ["\\setrow {", "}{", "}  {", "}"], BANDS),
    layout(&["\\cdot"], ["$", "$ & $", "$ & $", "$ \\\\"], LINES),
    layout(FIELDS, ["", " & ", " & ", " \\\\ \\hline"], ["\\begin{tabular}{|c|c|}\n", "\n", "\n\\hline\n", "\n\\end{tabular}"]),
    layout(&["", " "], ["|", "|", "|", "|."], joined!("\\begin{sudoku}\n", "\n", "\n\\end{sudoku}")),
    layout(&["0", "null", "''"], ["- - ", "\n  - ", "\n  - ", ""], joined!("board:\n", "\n", "")),
];

impl Layout {
    pub fn write(&self, board: &str, blank: &str) -> String {
        self.write_rows(&rows(board, blank))
    }

    /// Takes any number of rows, of any length.
    pub fn write_rows(&self, rows: &Rows) -> String {
        let labelled = |(index, row): (usize, &Vec<String>)| {
            let letter = char::from(b'A' + index as u8).to_string();
            let [before, between, thirds, after] = self.row;
            let [before, after] = [before, after].map(|text| {
                let text = text.replace("{A}", &letter).replace("{0}", &index.to_string());
                text.replace("{1}", &(index % 9 + 1).to_string())
            });
            join([&before, between, thirds, &after], row)
        };
        join(self.rows, &rows.iter().enumerate().map(labelled).collect::<Vec<_>>()) + "\n"
    }

    /// What can stand between two boards. A Markdown table ends only at an empty line.
    pub fn separators(&self, wanted: &[&'static str]) -> Vec<&'static str> {
        let markdown = self.rows[0].starts_with('|');
        wanted.iter().copied().filter(|between| !(markdown && between.is_empty())).collect()
    }

    /// Any blank but one that the margin is made of, which would make up for a lost column.
    pub fn clear_blank(&self, rng: &mut fastrand::Rng) -> &'static str {
        let is_clear = |blank: &&str| !(["*", "-"].contains(blank) && self.row[0].contains(blank));
        rng.choice(self.blanks.iter().copied().filter(is_clear).collect::<Vec<_>>()).unwrap()
    }

    /// How many lines come before the first cell.
    pub fn lines_above(&self) -> usize {
        self.rows[0].matches('\n').count() + self.row[0].matches('\n').count()
    }
}

pub fn rows(board: &str, blank: &str) -> Rows {
    let cell = |cell: &u8| if *cell == b'.' { blank.to_owned() } else { char::from(*cell).into() };
    board.as_bytes().chunks(9).map(|row| row.iter().map(cell).collect()).collect()
}

fn join([before, between, thirds, after]: [&str; 4], items: &[String]) -> String {
    let thirds = items.chunks(3).map(|third| third.join(between)).collect::<Vec<_>>().join(thirds);
    format!("{before}{thirds}{after}")
}
