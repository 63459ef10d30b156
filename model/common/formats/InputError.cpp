#include "model/common/formats/InputError.h"

namespace parlour {

InputError::InputError(QString cause, std::optional<TextPlace> place)
    : m_cause(std::move(cause)), m_place(place)
{}

InputError InputError::in(const QString& source) const
{
    InputError named = *this;
    named.m_source = source;
    return named;
}

QString InputError::where() const
{
    if (!m_place)
        return m_source;
    const QString place = tr("line %1, column %2").arg(m_place->line).arg(m_place->column);
    return m_source.isEmpty() ? place : tr("%1, %2").arg(m_source, place);
}

QString InputError::toString() const
{
    const QString place = where();
    return place.isEmpty() ? m_cause : tr("%1: %2").arg(place, m_cause);
}

} // namespace parlour
