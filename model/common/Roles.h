#pragma once

#include "model/common/formats/Message.h"

namespace parlour {

/// What a cell means, beyond its text. The views choose the colours and fonts.
enum Role {
    /// A `Tone`, shown as the colour of the text.
    ToneRole = Qt::UserRole,
    /// A `Tone`, shown as a mark before the text.
    MarkRole,
    /// An `Emphasis`.
    EmphasisRole,
    FirstGameRole,
};

enum class Emphasis { Normal, Quiet, Strong, Code };

} // namespace parlour
