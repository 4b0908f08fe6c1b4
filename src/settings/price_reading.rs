//! The settings that overrule what the readers of prices guess.

use super::{
    domain::{AnyText, OneOf, OrAuto},
    table::{choices, settings},
};

choices! {
    /// The order of the parts of a date such as 01/02/03.
    DateOrder {
        /// 01/02/03 is 1 February 2003.
        DayFirst,
        /// 01/02/03 is 2 January 2003.
        MonthFirst,
        /// 01/02/03 is 3 February 2001.
        YearFirst,
    }
}

choices! {
    /// The sign between a number's whole part and its fraction.
    DecimalMark {
        /// As in 1,234.5.
        Point,
        /// As in 1.234,5.
        Comma,
    }
}

choices! {
    /// What the numbers in a table stand for.
    Quantity {
        /// Prices, or the levels of an index.
        Prices,
        /// Simple returns: a rise of 2% is 0.02.
        Returns,
        /// Simple returns in percent: a rise of 2% is 2.
        PercentReturns,
        /// Logarithms of price ratios: a rise of 2% is 0.0198.
        LogReturns,
        /// Log returns times 100: a rise of 2% is 1.98.
        PercentLogReturns,
        /// Each price over the one before: a rise of 2% is 1.02.
        Ratios,
        /// Readings of any kind, which are correlated as they stand.
        Signals,
    }
}

settings! {
    /// How files of prices are read.
    PriceReading {
        /// The column that holds the price, where a file has several for each stock.
        column: Option<String> = None, "price-column", "Price column", OrAuto(AnyText);
        /// Which part comes first in a date such as 01/02/2024.
        date_order: Option<DateOrder> = None, "date-order", "Date order", OrAuto(OneOf);
        /// Whether a number's fraction follows a point or a comma.
        decimal_mark: Option<DecimalMark> = None, "decimal-mark", "Decimal mark", OrAuto(OneOf);
        /// Whether the table holds prices or some kind of returns.
        quantity: Option<Quantity> = None, "table-holds", "The table holds", OrAuto(OneOf);
        /// Names for the stocks that come one to a file, as FILE=NAME,FILE=NAME.
        tickers: Option<String> = None, "tickers", "Tickers", OrAuto(AnyText);
    }
}
