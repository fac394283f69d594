//! A map's picture, kept in the bytes it came in.

use std::{io::Cursor, sync::Arc};

use image::{ImageFormat, ImageReader, RgbaImage};

const MOST_MEGAPIXELS: u64 = 250;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    bytes: Arc<[u8]>,
    format: ImageFormat,
    file_name: String,
    size_in_pixels: [u32; 2],
}

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("its picture is not a PNG, JPEG or WebP")]
    Format,
    #[error("its picture is damaged: {0}")]
    Damaged(#[from] image::ImageError),
    #[error("its picture is {0} by {1} pixels, over the limit of {MOST_MEGAPIXELS} megapixels")]
    TooLarge(u32, u32),
}

impl Picture {
    /// Reads only the header, so that a picture past the limit is refused at once.
    pub fn new(bytes: Vec<u8>) -> Result<Self, PictureError> {
        let (format, extension) = match image::guess_format(&bytes) {
            Ok(format @ ImageFormat::Png) => (format, "png"),
            Ok(format @ ImageFormat::Jpeg) => (format, "jpg"),
            Ok(format @ ImageFormat::WebP) => (format, "webp"),
            _ => return Err(PictureError::Format),
        };
        let (width, height) =
            ImageReader::with_format(Cursor::new(&bytes), format).into_dimensions()?;
        if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
            return Err(PictureError::TooLarge(width, height));
        }
        let file_name = format!("{}.{extension}", crate::content::fingerprint(&bytes));
        Ok(Self { bytes: bytes.into(), format, file_name, size_in_pixels: [width, height] })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// A name that only these bytes have.
    pub fn file_name(&self) -> &str {
        &self.file_name
    }

    pub fn size_in_pixels(&self) -> [u32; 2] {
        self.size_in_pixels
    }

    pub fn decode(&self) -> Result<RgbaImage, PictureError> {
        let mut reader = ImageReader::with_format(Cursor::new(self.bytes()), self.format);
        // The size was checked in `new`, against a higher limit than the decoder's own.
        reader.no_limits();
        Ok(reader.decode()?.into_rgba8())
    }
}
