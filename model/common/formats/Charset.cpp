#include "model/common/formats/Charset.h"

#include "model/common/basics/EnumArray.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <span>

namespace parlour {
namespace {

constexpr EnumArray<Charset, const char*, 4> icuNames{{"UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252"}};
/// The confidence that ICU gives a charset which it has no evidence for or against.
constexpr int noEvidence = 15;

int32_t lengthOf(QByteArrayView bytes)
{
    return static_cast<int32_t>(bytes.size());
}

} // namespace

// ICU's first guess will not do: it weighs letter frequencies, and Parlour's texts are short and mostly
// digits. It takes {"file":"café.mat"} in UTF-8 for ISO-8859-2, and a position with Windows' dashes for
// UTF-16.
Charset charsetOf(QByteArrayView bytes)
{
    UErrorCode status = U_ZERO_ERROR;
    thread_local const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), lengthOf(bytes), &status);
    int32_t count = 0;
    const UCharsetMatch** guesses = ucsdet_detectAll(detector.getAlias(), &count, &status);

    for (const UCharsetMatch* guess : std::span(guesses, count)) {
        const QByteArrayView name = ucsdet_getName(guess, &status);
        for (const Charset unicode : {Charset::Utf8, Charset::Utf16LittleEndian, Charset::Utf16BigEndian}) {
            if (name == icuNames[unicode] && ucsdet_getConfidence(guess, &status) > noEvidence)
                return unicode;
        }
    }
    return Charset::Windows1252;
}

qsizetype byteOrderMarkSizeOf(QByteArrayView bytes)
{
    UErrorCode status = U_ZERO_ERROR;
    int32_t size = 0;
    ucnv_detectUnicodeSignature(bytes.data(), lengthOf(bytes), &size, &status);
    return size;
}

QString toText(QByteArrayView bytes, Charset charset)
{
    const icu::UnicodeString text(bytes.data(), lengthOf(bytes), icuNames[charset]);
    return QString::fromUtf16(text.getBuffer(), text.length());
}

} // namespace parlour
