export const MB = 1024 * 1024

/** In base64 a backup must fit the largest request that every supported dsh accepts, 160 MB. */
export const MAX_BACKUP_MB = 100
export const MAX_DATA_MB = 128
export const MAX_FILES = 5000
