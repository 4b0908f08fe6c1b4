use std::f64::consts::TAU;

use js_sys::Array;
use plotters::prelude::IntoDrawingArea;
use plotters_canvas::CanvasBackend;
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement, ImageData};

use super::raster::Raster;
use crate::plot::{
    Drawing, View,
    primitives::{Align, Colour, FONT, Mark, Outline, PathCommand, Pixels, Rect, Stroke, Text, Theme},
};

/// Past these counts, marks are rasterised into pixels here, which is far quicker than a call for each.
const MANY_MARKERS: usize = 250;
const MANY_FAINT_SEGMENTS: usize = 300;
const MANY_SEGMENTS: usize = 2500;

type DrawResult = Result<(), JsValue>;

/// A canvas element that shows drawings.
pub struct Canvas {
    element: HtmlCanvasElement,
    context: Context,
    /// An offscreen canvas for images, since `putImageData` on the visible one would erase what is beneath.
    offscreen: (HtmlCanvasElement, Context),
    raster: Raster,
}

fn context_of(element: &HtmlCanvasElement) -> Result<Context, JsValue> {
    Ok(element.get_context("2d")?.ok_or("this browser gives no canvas to draw on")?.unchecked_into())
}

fn css(colour: Colour) -> String {
    format!("#{:08x}", u32::from_be_bytes(colour.0))
}

fn resize(element: &HtmlCanvasElement, width: u32, height: u32) {
    if (element.width(), element.height()) != (width, height) {
        element.set_width(width);
        element.set_height(height);
    }
}

impl Canvas {
    pub fn new(element: HtmlCanvasElement) -> Result<Self, JsValue> {
        let offscreen: HtmlCanvasElement = element.clone_node()?.unchecked_into();
        let (context, offscreen_context) = (context_of(&element)?, context_of(&offscreen)?);
        Ok(Self { element, context, offscreen: (offscreen, offscreen_context), raster: Raster::default() })
    }

    /// Shows a drawing, with `ratio` device pixels to each of its own.
    pub fn show(&mut self, drawing: &Drawing, view: &View, ratio: f32) -> DrawResult {
        let [width, height] = [view.width, view.height].map(|side| (side * ratio).round().max(1.0));
        resize(&self.element, width as u32, height as u32);
        self.context.set_transform(ratio.into(), 0.0, 0.0, ratio.into(), 0.0, 0.0)?;
        self.context.set_fill_style_str(&css(view.theme().background));
        self.context.fill_rect(0.0, 0.0, (view.width + 1.0).into(), (view.height + 1.0).into());
        self.context.save();
        let whole = Rect::at([0.0; 2], width / ratio, height / ratio);
        let drawn = drawing.marks.iter().try_for_each(|mark| self.mark(mark, view.theme(), whole, ratio));
        self.context.restore();
        drawn
    }

    fn mark(&mut self, mark: &Mark, theme: &Theme, whole: Rect, ratio: f32) -> DrawResult {
        match mark {
            Mark::Fill(outline, colour) => self.begin_path(outline).map(|()| self.fill(*colour)),
            Mark::Line(outline, stroke) => self.begin_path(outline).and_then(|()| self.stroke(stroke)),
            Mark::Segments(segments, stroke) => {
                // Faint lines go one by one, so that they darken where they overlap.
                let is_faint = stroke.colour.opacity() < 1.0;
                let (together, many) =
                    if is_faint { (1, MANY_FAINT_SEGMENTS) } else { (MANY_SEGMENTS, MANY_SEGMENTS) };
                if segments.len() > many && stroke.dash == 0.0 {
                    self.raster.segments(whole, ratio, segments, stroke);
                    return self.image(self.raster.pixels(), whole, ratio);
                }
                self.set_stroke(stroke)?;
                segments.chunks(together).try_for_each(|some| {
                    self.begin_path(&Outline::of_segments(some)).map(|()| self.context.stroke())
                })
            }
            Mark::Markers(markers) if markers.len() > MANY_MARKERS => {
                self.raster.markers(whole, ratio, markers, theme.background);
                self.image(self.raster.pixels(), whole, ratio)
            }
            Mark::Markers(markers) => {
                self.set_stroke(&Stroke::new(theme.background, 1.0))?;
                markers.iter().try_for_each(|marker| {
                    self.begin_path(&marker.outline())?;
                    self.fill(marker.colour);
                    self.context.set_line_width(marker.border().into());
                    self.context.stroke();
                    Ok(())
                })
            }
            Mark::Text(text) => self.text(text, theme),
            Mark::Image(pixels, rect) => self.image(pixels, *rect, ratio),
            Mark::Axes(axes) => {
                self.set_stroke(&Stroke::new(theme.grid, 1.0))?;
                let backend =
                    CanvasBackend::with_canvas_object(self.element.clone()).ok_or("the canvas is gone")?;
                axes.draw(&backend.into_drawing_area(), theme, 1.0).map_err(|error| error.to_string().into())
            }
            Mark::Clip(rect) => {
                self.context.restore();
                self.context.save();
                rect.map_or(Ok(()), |rect| {
                    self.begin_path(&Outline::default().rect(rect)).map(|()| self.context.clip())
                })
            }
        }
    }

    fn begin_path(&self, outline: &Outline) -> DrawResult {
        let context = &self.context;
        context.begin_path();
        for command in &outline.0 {
            match *command {
                PathCommand::Move([x, y]) => context.move_to(x.into(), y.into()),
                PathCommand::Line([x, y]) => context.line_to(x.into(), y.into()),
                PathCommand::Close => context.close_path(),
                PathCommand::Circle([x, y], radius) => {
                    context.move_to((x + radius).into(), y.into());
                    context.arc(x.into(), y.into(), radius.max(0.0).into(), 0.0, TAU)?;
                }
            }
        }
        Ok(())
    }

    fn fill(&self, colour: Colour) {
        self.context.set_fill_style_str(&css(colour));
        self.context.fill();
    }

    fn set_stroke(&self, stroke: &Stroke) -> DrawResult {
        self.context.set_stroke_style_str(&css(stroke.colour));
        self.context.set_line_width(stroke.width.into());
        self.context.set_line_cap("round");
        self.context.set_line_join("round");
        let dashes = if stroke.dash > 0.0 { Array::of1(&stroke.dash.into()) } else { Array::new() };
        self.context.set_line_dash(&dashes)
    }

    fn stroke(&self, stroke: &Stroke) -> DrawResult {
        self.set_stroke(stroke).map(|()| self.context.stroke())
    }

    fn text(&self, text: &Text, theme: &Theme) -> DrawResult {
        let context = &self.context;
        context.set_font(&format!("{} {:.1}px {FONT}", text.weight, text.size));
        context.set_text_baseline("alphabetic");
        context.set_text_align(match text.align {
            Align::Left => "left",
            Align::Middle => "center",
            Align::Right => "right",
        });
        context.save();
        context.translate(text.at[0].into(), text.at[1].into())?;
        context.rotate(text.rotation.to_radians().into())?;
        if text.halo {
            self.set_stroke(&Stroke::new(theme.background, 3.0))?;
            context.stroke_text(&text.content, 0.0, text.baseline().into())?;
        }
        context.set_fill_style_str(&css(text.colour));
        context.fill_text(&text.content, 0.0, text.baseline().into())?;
        context.restore();
        Ok(())
    }

    fn image(&self, pixels: &Pixels, rect: Rect, ratio: f32) -> DrawResult {
        if pixels.rgba.is_empty() {
            return Ok(());
        }
        let (element, context) = &self.offscreen;
        resize(element, pixels.width as u32, pixels.height() as u32);
        let data =
            ImageData::new_with_u8_clamped_array(Clamped(pixels.rgba.as_flattened()), pixels.width as u32)?;
        context.put_image_data(&data, 0.0, 0.0)?;
        // Cells stay sharp when enlarged, and are averaged when there are more of them than pixels.
        self.context.set_image_smoothing_enabled(pixels.width as f32 > rect.width() * ratio + 0.5);
        let [x, y, width, height] = [rect.left, rect.top, rect.width(), rect.height()].map(f64::from);
        self.context.draw_image_with_html_canvas_element_and_dw_and_dh(element, x, y, width, height)
    }
}
