//! A sample as the build stores it: already read, so that a link needs no reader, and laid out to gzip well.
//!
//! Prices as floats hardly compress. Each is stored instead as its six significant digits and its exponent, in one
//! integer, less that of the day before. These steps are small, so their high bytes are stored apart
//! from their low ones. The result is little over half the size of the gzipped CSV.

use std::mem;

use crate::{
    Error, Result,
    base::{Matrix, packed::encode},
    read::Data,
};

/// One more than the largest number of six digits.
const MANTISSAS: i32 = 1_000_000;

/// Refuses prices that it could not give back exactly.
pub fn pack(mut data: Data) -> Result<Vec<u8>> {
    let mut steps = Vec::new();
    if let Data::Prices(table) = &mut data {
        let prices = mem::take(&mut table.prices);
        for stock in 0..prices.columns() {
            let mut before = 0;
            for day in 0..prices.rows() {
                let code = code_of(prices.row(day)[stock])?;
                steps.push(code - mem::replace(&mut before, code));
            }
        }
    }
    // Zigzag coding, so that a small negative step has zeros in its high bytes too.
    let bytes = |step: &i32| ((step << 1) ^ (step >> 31)).to_le_bytes();
    let planes = [0, 1, 2, 3].map(|byte| steps.iter().map(|step| bytes(step)[byte]).collect::<Vec<_>>());
    Ok(encode(&(data, planes)))
}

pub fn unpack(bytes: &[u8]) -> Result<Data> {
    let (mut data, planes): (Data, [&[u8]; 4]) = postcard::from_bytes(bytes).map_err(Error::refused)?;
    let zigzags = (0..planes[0].len()).map(|index| i32::from_le_bytes(planes.map(|plane| plane[index])));
    let steps: Vec<_> = zigzags.map(|zigzag| (zigzag >> 1) ^ -(zigzag & 1)).collect();
    if let Data::Prices(table) = &mut data {
        let days = table.dates.len();
        let stocks = table.tickers.len();
        let mut prices = vec![0.0; steps.len()];
        for (stock, steps) in steps.chunks(days).enumerate() {
            let mut code = 0;
            for (day, step) in steps.iter().enumerate() {
                code += step;
                prices[day * stocks + stock] = price_of(code);
            }
        }
        table.prices = Matrix::new(days, stocks, prices);
    }
    Ok(data)
}

/// The number of decimals times [`MANTISSAS`], plus the digits.
fn code_of(price: f64) -> Result<i32> {
    let decimals = (5.0 - price.log10().floor()).clamp(0.0, 15.0) as i32;
    let digits = (price * 10_f64.powi(decimals)).round().clamp(0.0, f64::from(MANTISSAS - 1)) as i32;
    let code = decimals * MANTISSAS + digits;
    match price_of(code) == price {
        true => Ok(code),
        false => {
            Err(Error::refused(format!("a sample's prices must have at most six digits, unlike {price}")))
        }
    }
}

/// Both operands are exact, so the quotient is the float that the decimal text is read as.
fn price_of(code: i32) -> f64 {
    f64::from(code % MANTISSAS) / 10_u64.pow((code / MANTISSAS) as u32) as f64
}
