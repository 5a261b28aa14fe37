//! The headline cells as an SVG bar chart.

use crate::measure::{Cell, DEFAULT, EMPTY, HW_OFF, PEERS};
use halfrt_test_kit::timing::least;

const SERIES: [(&str, &str); 3] =
    [("halfrt", "#0b6bcb"), ("halfrt, HW=off", "#8fc1f0"), ("fastest peer", "#8a8f98")];
const LEFT: f64 = 170.0;
const TOP: f64 = 64.0;
const WIDTH: f64 = 540.0;
const BAR: f64 = 10.0;
const ROW: f64 = 4.0 * BAR;

fn text(x: f64, y: f64, size: u32, content: &str) -> String {
    format!("<text x='{x:.1}' y='{y:.1}' font-size='{size}'>{content}</text>\n")
}

fn rectangle(x: f64, y: f64, width: f64, height: f64, colour: &str) -> String {
    format!("<rect x='{x:.1}' y='{y:.1}' width='{width:.1}' height='{height}' fill='{colour}'/>\n")
}

fn bars(cell: &Cell) -> [f64; 3] {
    [cell.throughput[DEFAULT], cell.throughput[HW_OFF], least(&cell.throughput[PEERS])]
}

pub fn render(cells: &[&Cell]) -> String {
    let scale = WIDTH / cells.iter().copied().flat_map(bars).fold(0.0, f64::max);
    let (width, height) = (LEFT + WIDTH + 50.0, TOP + ROW * cells.len() as f64);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         font-family='sans-serif'>\n"
    );
    svg += &rectangle(0.0, 0.0, width, height, "white");
    svg += &text(12.0, 22.0, 15, "Nanoseconds a call, in throughput (shorter is faster)");
    for (index, (name, colour)) in SERIES.into_iter().chain([("empty call", "black")]).enumerate() {
        let x = LEFT + 130.0 * index as f64;
        svg += &rectangle(x, 36.0, if index < SERIES.len() { BAR } else { 1.0 }, BAR, colour);
        svg += &text(x + 15.0, 45.0, 12, name);
    }
    for (row, cell) in cells.iter().enumerate() {
        let top = TOP + ROW * row as f64;
        svg += &text(12.0, top + 19.0, 12, &format!("{}, {}", cell.routine, cell.set));
        for (index, (time, (_, colour))) in bars(cell).into_iter().zip(SERIES).enumerate() {
            let y = top + BAR * index as f64;
            svg += &rectangle(LEFT, y, time * scale, BAR - 1.0, colour);
            svg += &text(LEFT + time * scale + 4.0, y + 8.0, 9, &format!("{time:.1}"));
        }
        svg += &rectangle(LEFT + cell.throughput[EMPTY] * scale, top, 1.0, 3.0 * BAR, "black");
    }
    svg + "</svg>\n"
}
