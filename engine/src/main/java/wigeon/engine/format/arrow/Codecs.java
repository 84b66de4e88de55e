package wigeon.engine.format.arrow;

import org.apache.arrow.compression.ZstdCompressionCodec;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.compression.AbstractCompressionCodec;
import org.apache.arrow.vector.compression.CompressionCodec;
import org.apache.arrow.vector.compression.CompressionUtil;
import org.apache.arrow.vector.compression.NoCompressionCodec;

/** Arrow's two kinds of compression, with an LZ4 of our own, as the library's is hundreds of times slower. */
final class Codecs implements CompressionCodec.Factory {
    @Override
    public CompressionCodec createCodec(CompressionUtil.CodecType type) {
        return createCodec(type, 1);
    }

    @Override
    public CompressionCodec createCodec(CompressionUtil.CodecType type, int level) {
        return switch (type) {
            case NO_COMPRESSION -> NoCompressionCodec.INSTANCE;
            case ZSTD -> new ZstdCompressionCodec(level);
            case LZ4_FRAME -> new Lz4Reading();
        };
    }

    private static final class Lz4Reading extends AbstractCompressionCodec {
        @Override
        protected ArrowBuf doDecompress(BufferAllocator allocator, ArrowBuf compressed) {
            long start = CompressionUtil.SIZE_OF_UNCOMPRESSED_LENGTH;
            byte[] frame = new byte[Math.toIntExact(compressed.writerIndex() - start)];
            compressed.getBytes(start, frame);
            byte[] bytes = Lz4Frame.decode(frame, Math.toIntExact(readUncompressedLength(compressed)));
            ArrowBuf buffer = allocator.buffer(bytes.length);
            buffer.writeBytes(bytes);
            return buffer;
        }

        @Override
        protected ArrowBuf doCompress(BufferAllocator allocator, ArrowBuf plain) {
            throw new UnsupportedOperationException("Wigeon writes Zstandard");
        }

        @Override
        public CompressionUtil.CodecType getCodecType() {
            return CompressionUtil.CodecType.LZ4_FRAME;
        }
    }
}
