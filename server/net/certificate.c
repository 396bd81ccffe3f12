/* Reads the two files as libwebsockets will, a step at a time. */
#include "net/certificate.h"

#include <errno.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static void complain(const char *flag, const char *path, const char *problem) {
    fprintf(stderr, "escape-server: %s %s: %s.\n", flag, path, problem);
}

static FILE *open_file(const char *flag, const char *path) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        complain(flag, path, "that is not a file");
        return NULL;
    }
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        complain(flag, path, strerror(errno));
    }
    return file;
}

/* Without this, OpenSSL would stop to ask for the passphrase. */
static int note_encryption(char *passphrase, int capacity, int is_writing, void *is_encrypted) {
    (void)is_writing;
    memset(passphrase, 0, capacity);
    *(bool *)is_encrypted = true;
    return -1;
}

static X509 *read_certificate(const char *path) {
    FILE *file = open_file("--tls-cert", path);
    if (file == NULL) {
        return NULL;
    }
    bool is_encrypted = false;
    X509 *certificate = PEM_read_X509(file, NULL, note_encryption, &is_encrypted);
    fclose(file);
    if (certificate == NULL) {
        complain("--tls-cert", path,
                 "it holds no PEM certificate, which begins with -----BEGIN CERTIFICATE-----. "
                 "Is it the key? Convert a DER file with: openssl x509 -inform der -in FILE -out "
                 "cert.pem");
    } else if (X509_cmp_current_time(X509_get0_notAfter(certificate)) < 0) {
        complain("--tls-cert", path, "it has expired, so players will be warned away or refused");
    }
    return certificate;
}

static EVP_PKEY *read_key(const char *path) {
    FILE *file = open_file("--tls-key", path);
    if (file == NULL) {
        return NULL;
    }
    bool is_encrypted = false;
    EVP_PKEY *key = PEM_read_PrivateKey(file, NULL, note_encryption, &is_encrypted);
    fclose(file);
    if (key == NULL) {
        complain("--tls-key", path,
                 is_encrypted ? "it is encrypted. Make a copy with no passphrase with: openssl "
                                "pkey -in FILE -out key.pem"
                              : "it holds no PEM private key, which begins with a line such as "
                                "-----BEGIN PRIVATE KEY-----");
    }
    return key;
}

/* OpenSSL also refuses a key that is too short, and a chain with a broken link. */
static bool is_usable(const char *path) {
    ERR_clear_error();
    SSL_CTX *trial = SSL_CTX_new(TLS_server_method());
    bool is_accepted = trial != NULL && SSL_CTX_use_certificate_chain_file(trial, path) == 1;
    if (!is_accepted) {
        const char *reason = ERR_reason_error_string(ERR_peek_error());
        fprintf(stderr, "escape-server: --tls-cert %s: OpenSSL will not use it (%s).\n", path,
                reason != NULL ? reason : "it gives no reason");
    }
    SSL_CTX_free(trial);
    return is_accepted;
}

bool certificate_check(const char *certificate_path, const char *key_path) {
    X509 *certificate = read_certificate(certificate_path);
    EVP_PKEY *key = certificate != NULL ? read_key(key_path) : NULL;
    bool is_pair = key != NULL && X509_check_private_key(certificate, key) == 1;
    if (key != NULL && !is_pair) {
        complain("--tls-key", key_path,
                 "it does not match the first certificate in the file after --tls-cert");
    }
    X509_free(certificate);
    EVP_PKEY_free(key);
    return is_pair && is_usable(certificate_path);
}
