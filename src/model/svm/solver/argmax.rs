use bytemuck::cast;
use wide::{f32x4, f32x8, u32x8};

/// The numbers in one SIMD block.
pub(super) const LANES: usize = 8;

/// Finds where the largest of some blocks of numbers lies, without a branch.
///
/// Each number's lowest bits are overwritten with the index of its block, so the maximum carries its index
/// along. Numbers within about a ten-thousandth of each other may swap ranks, which only changes which of two
/// equally good steps the solver takes.
pub(super) struct ArgMax {
    best: f32x8,
    block: u32x8,
    index_bits: u32,
}

impl ArgMax {
    pub fn over(blocks: usize) -> Self {
        let index_bits = blocks.next_power_of_two() as u32 - 1;
        Self { best: f32x8::splat(f32::NEG_INFINITY), block: u32x8::splat(0), index_bits }
    }

    /// Takes the next block, whose numbers must be finite.
    #[inline(always)]
    pub fn update(&mut self, values: f32x8) {
        let tagged = (cast::<_, u32x8>(values) & u32x8::splat(!self.index_bits)) | self.block;
        self.best = cast::<_, f32x8>(tagged).fast_max(self.best);
        self.block += u32x8::splat(1);
    }

    /// The index of the largest number seen.
    #[inline(always)]
    pub fn index(self) -> usize {
        let [low, high]: [f32x4; 2] = cast(self.best);
        let halved = |lanes: f32x4| lanes.interleave_low(lanes).fast_max(lanes.interleave_high(lanes));
        let best = halved(halved(low.fast_max(high)));
        let lane = self.best.simd_eq(cast::<_, f32x8>([best; 2])).to_bitmask().trailing_zeros() as usize;
        (best.to_array()[0].to_bits() & self.index_bits) as usize * LANES + lane % LANES
    }
}
