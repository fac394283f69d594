//! A map's picture, kept in the bytes it came in.

use std::{
    io::Cursor,
    sync::{Arc, LazyLock, Mutex, OnceLock},
};

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, metadata::Orientation};

use crate::content::Blob;

const MOST_MEGAPIXELS: u64 = 250;

/// Grey stripes, shown for a picture whose file is missing or damaged.
static PLACEHOLDER: LazyLock<Encoded> = LazyLock::new(|| {
    const SIDE: u32 = 512;
    let stripe = |x, y| image::Rgb(if (x + y) % 32 < 16 { [96, 94, 104] } else { [82, 80, 90] });
    let mut png = Cursor::new(Vec::new());
    _ = image::RgbImage::from_fn(SIDE, SIDE, stripe).write_to(&mut png, ImageFormat::Png);
    Encoded { bytes: png.into_inner().into(), format: ImageFormat::Png, size_in_pixels: [SIDE; 2] }
});

#[derive(Clone, Debug)]
pub struct Picture {
    file_name: String,
    blob: Blob,
    /// `None` if the blob is no picture.
    encoded: Arc<OnceLock<Option<Encoded>>>,
    /// See [`Self::decode_ahead`].
    spare: Arc<Mutex<Option<DynamicImage>>>,
}

#[derive(Clone, Debug)]
struct Encoded {
    bytes: Arc<[u8]>,
    format: ImageFormat,
    size_in_pixels: [u32; 2],
}

impl Eq for Picture {}

/// By name, since the bytes can be hundreds of megabytes.
impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.file_name == other.file_name
    }
}

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("the picture is not a PNG, JPEG or WebP")]
    Format,
    #[error("the picture is damaged: {0}")]
    Damaged(#[from] image::ImageError),
    #[error("the picture is {0} by {1} pixels, over the limit of {MOST_MEGAPIXELS} megapixels")]
    TooLarge(u32, u32),
}

impl Encoded {
    fn new(bytes: Arc<[u8]>) -> Result<Self, PictureError> {
        let format = match image::guess_format(&bytes) {
            Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP)) => format,
            _ => return Err(PictureError::Format),
        };
        let mut header = decoder(&bytes, format)?;
        let (width, height) = match (header.dimensions(), orientation(&mut header)) {
            (size, Orientation::NoTransforms | Orientation::Rotate180) => size,
            (size, Orientation::FlipHorizontal | Orientation::FlipVertical) => size,
            ((height, width), _) => (width, height),
        };
        drop(header);
        if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
            return Err(PictureError::TooLarge(width, height));
        }
        Ok(Self { bytes, format, size_in_pixels: [width, height] })
    }

    fn decode(&self) -> Result<DynamicImage, PictureError> {
        let mut decoder = decoder(&self.bytes, self.format)?;
        let orientation = orientation(&mut decoder);
        let mut picture = DynamicImage::from_decoder(decoder)?;
        picture.apply_orientation(orientation);
        Ok(picture)
    }
}

impl Picture {
    /// Reads only the header, so that a picture past the limit is refused at once.
    pub fn new(bytes: impl Into<Arc<[u8]>>) -> Result<Self, PictureError> {
        let encoded = Encoded::new(bytes.into())?;
        let ending = encoded.format.extensions_str()[0];
        let name = format!("{}.{ending}", crate::content::fingerprint(&encoded.bytes));
        let unread = Self::filed(&name, encoded.bytes.clone().into());
        Ok(Self { encoded: Arc::new(Some(encoded).into()), ..unread })
    }

    /// Judges a file's first bytes. Only the size counts, since any other fault may be the cut's.
    pub fn refuse_huge(beginning: &[u8]) -> Result<(), PictureError> {
        match Encoded::new(beginning.into()) {
            Err(huge @ PictureError::TooLarge(..)) => Err(huge),
            _ => Ok(()),
        }
    }

    /// One that has been saved, and is read when it is first wanted.
    pub fn filed(file_name: &str, blob: Blob) -> Self {
        Self { file_name: file_name.into(), blob, encoded: Arc::default(), spare: Arc::default() }
    }

    fn own(&self) -> Option<&Encoded> {
        self.encoded.get_or_init(|| Encoded::new(self.blob.get()?).ok()).as_ref()
    }

    /// If so it has only its name, and all else is the placeholder's.
    pub fn is_lost(&self) -> bool {
        self.own().is_none()
    }

    pub fn bytes(&self) -> &Arc<[u8]> {
        &self.own().unwrap_or_else(|| &PLACEHOLDER).bytes
    }

    /// A name that only these bytes have.
    pub fn file_name(&self) -> &str {
        &self.file_name
    }

    pub fn size_in_pixels(&self) -> [u32; 2] {
        self.own().unwrap_or_else(|| &PLACEHOLDER).size_in_pixels
    }

    /// Finds any damage now, and keeps the pixels for whoever first asks for them.
    pub fn decode_ahead(&self) -> Result<(), PictureError> {
        let pixels = self.decode()?;
        _ = self.spare.lock().map(|mut spare| *spare = Some(pixels));
        Ok(())
    }

    /// The picture, turned the way up that its EXIF data says.
    pub fn decode(&self) -> Result<DynamicImage, PictureError> {
        if let Some(pixels) = self.spare.lock().ok().and_then(|mut spare| spare.take()) {
            return Ok(pixels);
        }
        self.own().unwrap_or_else(|| &PLACEHOLDER).decode()
    }

    /// For showing it, when there is nobody to tell of damage.
    pub fn decode_or_placeholder(&self) -> DynamicImage {
        self.decode().or_else(|_| PLACEHOLDER.decode()).unwrap_or_default()
    }
}

fn decoder(bytes: &[u8], format: ImageFormat) -> image::ImageResult<impl ImageDecoder> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    // `new` checks the size, against a higher limit than the decoder's own.
    reader.no_limits();
    reader.into_decoder()
}

/// Damaged EXIF data is no reason to refuse a picture.
fn orientation(decoder: &mut impl ImageDecoder) -> Orientation {
    decoder.orientation().unwrap_or(Orientation::NoTransforms)
}

#[cfg(test)]
mod tests {
    use image::{ImageEncoder, Rgb, RgbImage, codecs::jpeg::JpegEncoder};

    use super::*;

    /// White on the left and black on the right, marked to be turned a quarter clockwise.
    fn sideways_jpeg() -> Vec<u8> {
        let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        let picture = RgbImage::from_fn(32, 16, |x, _| Rgb([if x < 16 { 255 } else { 0 }; 3]));
        let mut bytes = Vec::new();
        let mut encoder = JpegEncoder::new(&mut bytes);
        encoder.set_exif_metadata(exif.to_vec()).unwrap();
        picture.write_with_encoder(encoder).unwrap();
        bytes
    }

    #[test]
    fn a_jpeg_is_turned_as_its_exif_data_says() {
        let picture = Picture::new(sideways_jpeg()).unwrap();
        let pixels = picture.decode().unwrap().into_luma8();
        assert_eq!((picture.size_in_pixels(), pixels.dimensions()), ([16, 32], (16, 32)));
        assert!(pixels[(8, 4)][0] > 200 && pixels[(8, 28)][0] < 50);
    }

    #[test]
    fn a_picture_past_the_limit_is_refused_from_its_header() {
        let mut bytes = sideways_jpeg();
        let frame = bytes.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
        bytes[frame + 5..frame + 9].copy_from_slice([20_000_u16.to_be_bytes(); 2].as_flattened());
        assert!(matches!(Picture::new(bytes), Err(PictureError::TooLarge(20_000, 20_000))));
    }
}
