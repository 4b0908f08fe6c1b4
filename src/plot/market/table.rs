use crate::{
    timeline::{Curve, Curves},
    write::{Cell, Table},
};

/// `date,edges,von_neumann,shock`, then each shape's entropy under its name. A gap is a blank.
pub fn curves_table(curves: &Curves) -> Table<'_> {
    let names = ["date", "edges", "von_neumann", "shock"].map(String::from).into_iter();
    let entropies = curves.entropies.iter().map(|(_, curve)| curve);
    let columns: Vec<&Curve> =
        [&curves.edges, &curves.von_neumann, &curves.shocks].into_iter().chain(entropies).collect();
    let row = move |(window, date): (usize, &jiff::civil::Date)| {
        let values = columns.iter().map(|curve| Cell::from(curve.get(window).copied().flatten()));
        std::iter::once(date.to_string().into()).chain(values).collect()
    };
    Table::new(
        names.chain(curves.entropies.iter().map(|(shape, _)| shape.to_string())),
        curves.dates.iter().enumerate().map(row),
    )
}
