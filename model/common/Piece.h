#pragma once

#include <QString>

namespace parlour {

/// One thing that a page holds, such as its match, taken by itself so that it can be put aside.
template <typename Session>
struct Piece {
    QString title;
    /// It exists nowhere else, or is a game that is not over.
    bool isWork;
    /// One that holds nothing else, and whose mode shows the thing.
    Session session;
};

} // namespace parlour
