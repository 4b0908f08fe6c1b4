use crate::{
    base::Time,
    timeline::{Curve, Curves, Regimes},
    write::{Cell, Table},
};

/// `date,edges,von_neumann,shock`, then each shape's entropy under its name. A gap is a blank.
pub fn curves_table(curves: &Curves) -> Table<'_> {
    let names = ["date", "edges", "von_neumann", "shock"].map(String::from).into_iter();
    let entropies = curves.entropies.iter().map(|(_, curve)| curve);
    let columns: Vec<&Curve> =
        [&curves.edges, &curves.von_neumann, &curves.shocks].into_iter().chain(entropies).collect();
    let row = move |(window, date): (usize, &Time)| {
        let values = columns.iter().map(|curve| Cell::from(curve.get(window).copied().flatten()));
        std::iter::once(date.to_string().into()).chain(values).collect()
    };
    Table::new(
        names.chain(curves.entropies.iter().map(|(shape, _)| shape.to_string())),
        curves.times.iter().enumerate().map(row),
    )
}

/// `time,nodes,edges,von_neumann,change,regime`, then each shape's entropy. Regimes count from 1.
pub fn regimes_table<'a>(curves: &'a Curves, regimes: &'a Regimes) -> Table<'a> {
    let names = ["time", "nodes", "edges", "von_neumann", "change", "regime"].map(String::from).into_iter();
    let row = move |(window, time): (usize, &Time)| {
        let cell = |curve: &Curve| Cell::from(curve.get(window).copied().flatten());
        let measures = [&curves.nodes, &curves.edges, &curves.von_neumann, &regimes.changes].map(cell);
        let time = if let Time::Number(number) = *time { number.into() } else { time.to_string().into() };
        let entropies = curves.entropies.iter().map(|(_, curve)| cell(curve));
        [time].into_iter().chain(measures).chain([(regimes.of(window) + 1).into()]).chain(entropies).collect()
    };
    Table::new(
        names.chain(curves.entropies.iter().map(|(shape, _)| shape.to_string())),
        curves.times.iter().enumerate().map(row),
    )
}
