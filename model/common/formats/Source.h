#pragma once

#include "model/common/formats/InputError.h"

#include <QIODevice>

#include <memory>
#include <stop_token>

namespace parlour {

/// Enough of a source to tell what it holds.
struct Beginning {
    QByteArray bytes;
    /// Or why they are no text.
    Result<QString> text;
};

/// Something to read, with a name for messages: a file, standard input, or bytes in memory.
class Source {
    Q_DECLARE_TR_FUNCTIONS(Source)

public:
    /// The most that is ever held in memory. Only a guide may be larger.
    static constexpr qint64 maxHeldSize = qint64{16} * 1024 * 1024;

    Source() = default;
    static Source file(const QString& path);
    static Source standardInput();
    static Source memory(const QString& name, const QByteArray& bytes);

    /// The same source under another name.
    Source called(const QString& name) const;
    /// The same source, to be read for another of the things that it holds. They count from 0.
    Source choosing(std::optional<int> choice) const;

    /// None leaves it to the reader, which takes the first that it can.
    std::optional<int> choice() const { return m_choice; }
    const QString& name() const { return m_name; }
    /// Empty unless it is a file.
    const QString& path() const { return m_path; }
    /// Whether it is, or was, an ordinary file: not an example, pasted text or a pipe.
    bool isOnDisk() const;
    bool isHeld() const { return m_bytes.has_value(); }

    /// Empty unless it is held.
    QByteArray bytes() const { return m_bytes.value_or(QByteArray()); }
    /// The same source, with these as its bytes.
    Source holding(const QByteArray& bytes) const;

    Result<std::unique_ptr<QIODevice>> open() const;
    /// The same source with its bytes in memory, if they fit: a pipe can be read only once, and a file may
    /// change.
    Result<Source> held(const std::stop_token& stop = {}) const;
    /// The same, or an error if they do not.
    Result<Source> whole() const;
    /// The whole text, decoded.
    Result<QString> text() const;
    Result<Beginning> beginning() const;

private:
    Result<QByteArray> read(qint64 most, const std::stop_token& stop = {}) const;

    QString m_name;
    QString m_path;
    std::optional<QByteArray> m_bytes;
    std::optional<int> m_choice;
};

/// Decodes `source` and hands the text to `parse`.
template <typename Parse>
auto parseSource(const Source& source, Parse parse) -> decltype(parse(QStringView()))
{
    const auto text = source.text();
    if (!text)
        return errorOf(text);
    return from(source.name(), parse(*text));
}

} // namespace parlour
