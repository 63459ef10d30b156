#pragma once

#include "model/rps/formats/Guide.h"

namespace parlour::rps {

/// Writes a guide out again.
class GuideExport {
    Q_DECLARE_TR_FUNCTIONS(GuideExport)

public:
    /// Byte for byte, so that lines that are no rounds are not lost.
    static Result<void> copy(const Guide& guide, QIODevice& device, const Task& task);

private:
    static Result<void> put(QIODevice& device, const QByteArray& bytes, const Task& task);
};

} // namespace parlour::rps
