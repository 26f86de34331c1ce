package maquette.api.content;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Bytes that never change. Blobs are equal when their bytes are, and their SHA-256 names them in files. */
public final class Blob {
    private final byte[] bytes;

    // Found when first asked for, since most blobs are only decoded. Threads that race find the same values.
    private @Nullable String sha256;
    private int hash;

    /** Takes the array over: nobody changes it afterwards. */
    public Blob(byte[] bytes) {
        this.bytes = bytes;
    }

    /** The array itself, which the caller does not change. */
    public byte[] bytes() {
        return bytes;
    }

    /** 64 hexadecimal digits in lower case. */
    public String sha256() {
        String known = sha256;
        if (known == null) {
            try {
                known = HexFormat.of()
                        .formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
            } catch (NoSuchAlgorithmException e) {
                throw new IllegalStateException("every Java platform has SHA-256", e);
            }
            sha256 = known;
        }
        return known;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Blob blob && Arrays.equals(bytes, blob.bytes);
    }

    @Override
    public int hashCode() {
        int known = hash;
        if (known == 0) {
            known = Arrays.hashCode(bytes);
            hash = known;
        }
        return known;
    }

    @Override
    public String toString() {
        return bytes.length + " bytes with SHA-256 " + sha256();
    }
}
