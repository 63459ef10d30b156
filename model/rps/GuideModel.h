#pragma once

#include "model/common/Loader.h"
#include "model/rps/formats/Guide.h"

namespace parlour::rps {

/// The strategy guide that is open.
class GuideModel : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    const Guide& guide() const { return *m_guide; }
    /// For a worker, which has to keep the guide alive.
    std::shared_ptr<const Guide> share() const { return m_guide; }
    Loader& loader() { return m_loader; }

    void load(const Source& source);
    void open(Guide guide);

signals:
    void changed();

private:
    std::shared_ptr<const Guide> m_guide = std::make_shared<Guide>();
    Loader m_loader;
};

} // namespace parlour::rps
