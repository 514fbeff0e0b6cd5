// What the page of sets says.

const photos = (count) => (count === 1 ? "1 photo" : `${count} photos`);

export const words = {
  photos,
  ownSymbols: "pairwatch’s symbols",
  tooFew: ({ name, pictures }, needed) => `That needs ${needed} pictures, and ${name} has ${pictures.length}.`,
  newSet: "A new set",
  name: "Name",
  make: "Make it",
  addPhotos: "Add photos",
  adding: (number, count) => `Adding photo ${number} of ${count}…`,
  tooLarge: (file) => `${file} is too large for this browser to send. Save a smaller copy, or a JPEG.`,
  notAdded: (file, why) => (why.includes(file) ? why : `${file}: ${why}`),
  rename: "Rename",
  spokenName: "What is it called?",
  removePhoto: "Remove this photo",
  delete: "Delete",
  deleteSet: ({ name, pictures }) => ({
    title: `Delete ${name}?`,
    consequence: `Its ${photos(pictures.length)} will be gone from pairwatch. Your originals are not touched.`,
    yes: "Yes, delete it",
  }),
  matrix: "Which symbol is on which card. Crosses are cards to look at again, and rings are missing cards.",
};
