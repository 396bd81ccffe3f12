/* An Ed25519 key in OpenSSH's format. One that cannot be read is never replaced, as every guest
 * who came back would be warned of an impostor. */
#include "ssh/host_key.h"

#include "common/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static const char KEY_FILE[] = "host_key";

static bool make_key(void) {
    ssh_key key = NULL;
    char *text = NULL;
    bool is_made = ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &key) == SSH_OK &&
                   ssh_pki_export_privkey_base64(key, NULL, NULL, NULL, &text) == SSH_OK &&
                   files_write(KEY_FILE, text, strlen(text));
    ssh_string_free_char(text);
    ssh_key_free(key);
    return is_made;
}

/* Gives null, or what is wrong with the file. */
static const char *read_key(ssh_key *key) {
    struct stat status;
    if (stat(KEY_FILE, &status) != 0) {
        if (errno != ENOENT || !make_key()) {
            return strerror(errno);
        }
    } else if ((status.st_mode & (S_IRWXG | S_IRWXO)) != 0) {
        return "Others can open it. Put that right with chmod 600";
    }
    return ssh_pki_import_privkey_file(KEY_FILE, NULL, NULL, NULL, key) == SSH_OK
               ? NULL
               : "It is not a private key without a passphrase. Restore it, or remove it to have "
                 "a new one made";
}

static void write_fingerprint(ssh_key key, char fingerprint[FINGERPRINT_SIZE]) {
    unsigned char *hash = NULL;
    size_t length = 0;
    char *text = ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &length) == SSH_OK
                     ? ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, length)
                     : NULL;
    snprintf(fingerprint, FINGERPRINT_SIZE, "%s", text != NULL ? text : "");
    ssh_string_free_char(text);
    ssh_clean_pubkey_hash(&hash);
}

ssh_bind host_key_bind(const char *folder, char fingerprint[FINGERPRINT_SIZE]) {
    ssh_key key = NULL;
    const char *problem = read_key(&key);
    if (problem == NULL) {
        write_fingerprint(key, fingerprint);
        bool reads_system_settings = false;
        ssh_bind bind = ssh_bind_new();
        if (ssh_bind_options_set(bind, SSH_BIND_OPTIONS_PROCESS_CONFIG, &reads_system_settings) ==
                SSH_OK &&
            ssh_bind_options_set(bind, SSH_BIND_OPTIONS_IMPORT_KEY, key) == SSH_OK) {
            return bind;
        }
        ssh_bind_free(bind);
        ssh_key_free(key);
        problem = "It is of a kind that libssh cannot serve with";
    }
    fprintf(stderr, "escape-ssh: cannot use %s/%s: %s.\n", folder, KEY_FILE, problem);
    return NULL;
}
