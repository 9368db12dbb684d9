#include "core/formats/byte_stream.hpp"

#include <fmt/core.h>
#include <iconv.h>
#define ZLIB_CONST
#include <zlib.h>

#include <cerrno>
#include <deque>
#include <memory>
#include <string>

#include "core/formats/limits.hpp"

namespace toruslife {
namespace {

constexpr int kGzipWindowBits = MAX_WBITS + 16;

void set_input(z_stream& stream, std::string_view bytes) {
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
}

void set_output(z_stream& stream, std::string& buffer) {
  stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
  stream.avail_out = static_cast<uInt>(buffer.size());
}

std::string_view output_of(const z_stream& stream, const std::string& buffer) {
  return {buffer.data(), buffer.size() - stream.avail_out};
}

class Inflater {
 public:
  explicit Inflater(ByteSource source) : source_(std::move(source)) {
    if (inflateInit2(&stream_, kGzipWindowBits) != Z_OK) throw std::bad_alloc();
  }
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater() { inflateEnd(&stream_); }

  /// While the text outgrows the ratio, it runs ahead of the parser, which is far slower. A bomb
  /// is then refused in the time that inflating the allowance takes.
  std::string_view next() {
    if (!pieces_.empty()) pieces_.pop_front();
    if (!pieces_.empty()) return pieces_.front();
    do {
      inflate_piece();
      if (bytes_out_ > kGzipAllowance + kMaxGzipRatio * bytes_in_) {
        throw StreamError(fmt::format(
            "the gzip data expands past the limit of {} times its size; if you trust the file, "
            "unpack it with gunzip first",
            kMaxGzipRatio));
      }
    } while (!pieces_.back().empty() && bytes_out_ > kMaxGzipRatio * bytes_in_ &&
             pieces_.size() <= 2 * kGzipAllowance / kPieceBytes);
    return pieces_.front();
  }

 private:
  void inflate_piece() {
    std::string& piece = pieces_.emplace_back(kPieceBytes, '\0');
    set_output(stream_, piece);
    while (stream_.avail_out > 0 && has_more()) {
      const uInt offered = stream_.avail_in;
      const int status = inflate(&stream_, Z_NO_FLUSH);
      bytes_in_ += offered - stream_.avail_in;
      if (status == Z_BUF_ERROR) throw StreamError("the gzip data is truncated");
      if (status != Z_OK && status != Z_STREAM_END) {
        throw StreamError(fmt::format("the gzip data is corrupt: {}",
                                      stream_.msg != nullptr ? stream_.msg : zError(status)));
      }
      between_members_ = status == Z_STREAM_END;
      if (between_members_) inflateReset(&stream_);
    }
    piece.resize(output_of(stream_, piece).size());
    bytes_out_ += piece.size();
  }

  /// As for gunzip, what follows the last member is not part of the file.
  bool has_more() {
    if (stream_.avail_in == 0) set_input(stream_, source_());
    return !between_members_ || (stream_.avail_in > 0 && *stream_.next_in == 0x1f);
  }

  ByteSource source_;
  z_stream stream_{};
  std::deque<std::string> pieces_;  // The first has been given out.
  bool between_members_ = false;
  std::uint64_t bytes_in_ = 0;
  std::uint64_t bytes_out_ = 0;
};

class Utf16Decoder {
 public:
  explicit Utf16Decoder(ByteSource source) : source_(std::move(source)) {
    if (reinterpret_cast<std::intptr_t>(converter_) == -1) {
      throw StreamError("this system cannot read UTF-16; save the file as UTF-8");
    }
  }
  Utf16Decoder(const Utf16Decoder&) = delete;
  Utf16Decoder& operator=(const Utf16Decoder&) = delete;
  ~Utf16Decoder() { iconv_close(converter_); }

  std::string_view next() {
    for (std::string_view piece = source_(); !piece.empty(); piece = source_()) {
      pending_ += piece;
      text_.resize(2 * pending_.size());
      char* in = pending_.data();
      char* out = text_.data();
      std::size_t in_left = pending_.size();
      std::size_t out_left = text_.size();
      const std::size_t status = iconv(converter_, &in, &in_left, &out, &out_left);
      // EINVAL is a character split between two pieces.
      if (status == static_cast<std::size_t>(-1) && errno != EINVAL) {
        throw StreamError("the file starts as UTF-16 but is not text");
      }
      pending_.erase(0, pending_.size() - in_left);
      if (out != text_.data()) return {text_.data(), out};
    }
    return {};
  }

 private:
  ByteSource source_;
  iconv_t converter_ = iconv_open("UTF-8", "UTF-16");
  std::string pending_;
  std::string text_;
};

}  // namespace

ByteSource gunzip(ByteSource source) {
  return [inflater = std::make_unique<Inflater>(std::move(source))] { return inflater->next(); };
}

void gzip(const ByteSink& sink, const std::function<void(const ByteSink&)>& produce) {
  z_stream stream{};
  // The fastest level also never shrinks text by as much as kMaxGzipRatio.
  if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, kGzipWindowBits, 8, Z_DEFAULT_STRATEGY) !=
      Z_OK) {
    throw std::bad_alloc();
  }
  const std::unique_ptr<z_stream, decltype(&deflateEnd)> owner(&stream, deflateEnd);
  std::string buffer(kPieceBytes, '\0');
  const auto compress = [&](std::string_view bytes, int flush) {
    set_input(stream, bytes);
    do {
      set_output(stream, buffer);
      deflate(&stream, flush);
      sink(output_of(stream, buffer));
    } while (stream.avail_out == 0);
  };
  produce([&](std::string_view bytes) { compress(bytes, Z_NO_FLUSH); });
  compress({}, Z_FINISH);
}

ByteSource from_utf16(ByteSource source) {
  return [decoder = std::make_unique<Utf16Decoder>(std::move(source))] { return decoder->next(); };
}

}  // namespace toruslife
