// Glyphs of the icon font, for use in any text. Any other that Font Awesome 4.7 has will show too.
#pragma once

namespace toruslife::icon {

inline constexpr const char* kBack = "\uf048";
inline constexpr const char* kBook = "\uf02d";
inline constexpr const char* kChart = "\uf201";
inline constexpr const char* kCheck = "\uf00c";
inline constexpr const char* kChip = "\uf2db";
inline constexpr const char* kClose = "\uf00d";
inline constexpr const char* kCollapse = "\uf106";
inline constexpr const char* kCopy = "\uf0c5";
inline constexpr const char* kCrop = "\uf125";
inline constexpr const char* kCut = "\uf0c4";
inline constexpr const char* kEraser = "\uf12d";
inline constexpr const char* kError = "\uf057";
inline constexpr const char* kExpand = "\uf107";
inline constexpr const char* kEye = "\uf06e";
inline constexpr const char* kFile = "\uf016";
inline constexpr const char* kFilm = "\uf008";
inline constexpr const char* kFit = "\uf0b2";
inline constexpr const char* kFlipX = "\uf07e";
inline constexpr const char* kFlipY = "\uf07d";
inline constexpr const char* kFolder = "\uf07b";
inline constexpr const char* kGlobe = "\uf0ac";
inline constexpr const char* kHand = "\uf256";
inline constexpr const char* kHelp = "\uf059";
inline constexpr const char* kInfo = "\uf05a";
inline constexpr const char* kInvert = "\uf042";
inline constexpr const char* kLeap = "\uf050";
inline constexpr const char* kList = "\uf0cb";
inline constexpr const char* kMagic = "\uf0d0";
inline constexpr const char* kOpen = "\uf07c";
inline constexpr const char* kPaste = "\uf0ea";
inline constexpr const char* kPause = "\uf04c";
inline constexpr const char* kPencil = "\uf040";
inline constexpr const char* kPicture = "\uf03e";
inline constexpr const char* kPlay = "\uf04b";
inline constexpr const char* kQuit = "\uf011";
inline constexpr const char* kRandom = "\uf074";
inline constexpr const char* kRedo = "\uf064";
inline constexpr const char* kRefresh = "\uf021";
inline constexpr const char* kReset = "\uf049";
inline constexpr const char* kRotateAnticlockwise = "\uf0e2";
inline constexpr const char* kRotateClockwise = "\uf01e";
inline constexpr const char* kSave = "\uf0c7";
inline constexpr const char* kSearch = "\uf002";
inline constexpr const char* kSelect = "\uf247";
inline constexpr const char* kSliders = "\uf1de";
inline constexpr const char* kStep = "\uf051";
inline constexpr const char* kTranspose = "\uf079";
inline constexpr const char* kTrash = "\uf1f8";
inline constexpr const char* kUndo = "\uf112";
inline constexpr const char* kUp = "\uf062";
inline constexpr const char* kWarning = "\uf071";
inline constexpr const char* kZoomIn = "\uf00e";
inline constexpr const char* kZoomOut = "\uf010";

}  // namespace toruslife::icon
