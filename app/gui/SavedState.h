#pragma once

#include "app/gui/Recognition.h"
#include "model/backgammon/Session.h"
#include "model/race/Session.h"
#include "model/rps/Session.h"

#include <QSize>

#include <variant>

namespace parlour::gui {

enum class Colours { System, Light, Dark };

struct Settings {
    bool animates = true;
    Colours colours = Colours::System;
    /// The latest first.
    QStringList recentFiles = {};
};

/// In the order of `Game`.
using AnySession = std::variant<race::Session, backgammon::Session, rps::Session>;
using AnyPiece = Piece<AnySession>;

/// What the games are called in stored files, in the order of `Game`.
QStringList pageNames();

/// All that comes back after a quit or a crash. The format is in resources/docs/files.md.
struct SavedState {
    Q_DECLARE_TR_FUNCTIONS(SavedState)

public:
    static constexpr int version = 5;
    static constexpr qint64 maxSize = qint64{64} * 1024 * 1024;

    Game page = Game::Race;
    QSize size = {};
    bool isMaximized = false;
    Settings settings = {};
    race::Session race = {};
    backgammon::Session backgammon = {};
    rps::Session rps = {};

    static Result<SavedState> read(const QByteArray& bytes);
    QByteArray write() const;
    std::vector<AnyPiece> pieces() const;
};

} // namespace parlour::gui
