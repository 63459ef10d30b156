#pragma once

#include <QIcon>

namespace parlour {

/// A bundled one-colour icon that takes the colour of text, whatever the palette is.
QIcon symbolicIcon(const QString& name);
/// A bundled icon in its own colours.
QIcon pictureIcon(const QString& name);

} // namespace parlour
