use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{table::PriceTable, window::CorrelationWindow};
use crate::{Error, Result, base::Ordered, settings::StockLabel};

/// How stocks are labeled in every window.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StockLabels {
    pub names: Vec<String>,
    /// Each stock's label; or `None` where it depends on the window.
    fixed: Option<Vec<u32>>,
}

impl StockLabels {
    /// The chosen labels, or by default the table's sectors if it has any.
    pub fn new(table: &PriceTable, choice: Option<StockLabel>) -> Result<Self> {
        let has_sectors = !table.sectors.is_empty();
        match choice.unwrap_or(if has_sectors { StockLabel::Sector } else { StockLabel::None }) {
            StockLabel::None => {
                Ok(Self { names: vec!["stock".into()], fixed: Some(vec![0; table.tickers.len()]) })
            }
            StockLabel::Direction => {
                Ok(Self { names: vec!["rose".into(), "did not rise".into()], fixed: None })
            }
            StockLabel::Sector if has_sectors => {
                let sectors =
                    table.sectors.iter().map(|name| if name.is_empty() { "no sector" } else { name });
                let names = sectors.clone().ordered().dedup().map(String::from).collect_vec();
                let codes = sectors.map(|sector| names.partition_point(|name| name.as_str() < sector) as u32);
                Ok(Self { fixed: Some(codes.collect()), names })
            }
            StockLabel::Sector => Err(Error::refused(
                "These stocks have no sectors to be labeled with. Give a table of tickers and sectors together \
                 with the prices, or choose other node labels.",
            )),
        }
    }

    /// Each stock's label in a window.
    pub fn of(&self, window: &CorrelationWindow) -> Vec<u32> {
        let directions =
            || window.first_and_last_prices().map(|(first, last)| if last > first { 0 } else { 1 }).collect();
        self.fixed.clone().unwrap_or_else(directions)
    }
}
