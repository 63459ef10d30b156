#pragma once

namespace parlour {

/// How much the beginning of a text looks like one game's input. A faulty file still has a likeness,
/// so that the right reader gets to explain the fault.
enum class Likeness { None, Faint, Likely, Certain };

} // namespace parlour
