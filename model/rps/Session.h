#pragma once

#include "model/common/formats/JsonFields.h"
#include "model/common/formats/Source.h"

namespace parlour::rps {

/// What the guide's page keeps between runs.
struct Session {
    /// A small file is kept whole, in case it is gone by the next run. Of a large one only the path is kept.
    Source guide = {};
    QString answer = {};

    static Session read(const JsonFields& fields);
    QJsonObject toJson() const;
};

} // namespace parlour::rps
