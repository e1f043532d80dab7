// A persona's text may say `{{user}}` for the user, as Character Cards do. It is filled in where the text is used,
// so that it follows `user.name`.

export const USER_PLACEHOLDER = '{{user}}'

export const fillUserName = (text: string, name: string): string => text.split(USER_PLACEHOLDER).join(name)
