#pragma once

#include "model/common/Piece.h"
#include "model/common/formats/JsonFields.h"
#include "model/common/formats/Source.h"
#include "model/rps/rules/Round.h"

#include <vector>

namespace parlour::rps {

/// What someone's program is said to have printed, as it was typed.
struct Claims {
    QString answer = {};
    /// None for either.
    std::optional<Part> part = {};
    EnumArray<Shape, QString, 3> probeTotals = {};
};

/// What the guide's page keeps between runs.
struct Session {
    Q_DECLARE_TR_FUNCTIONS(Session)

public:
    /// A small file is kept whole, in case it is gone by the next run. Of a large one only the path is kept.
    Source guide = {};
    Claims claims = {};
    /// The guide was typed, and has not been saved since.
    bool isUnsaved = false;

    Piece<Session> guidePiece() const;
    std::vector<Piece<Session>> pieces() const { return {guidePiece()}; }

    static Session read(const JsonFields& fields);
    QJsonObject toJson() const;
};

} // namespace parlour::rps
