/** What the builder lets the server's script do. */
interface LinkedBuilder {
    load(sheet: string): void;
    /** That sheet as the builder would write it. It is empty if it cannot be read. */
    rewritten(sheet: string): Promise<string>;
    redraw(): void;
    /** The sheet as it is on the screen. It is empty if it has a mistake. */
    sheet(): Promise<string>;
    /** Whether the orders are still the pre-filled ones. */
    isUntouched(): Promise<boolean>;
}

interface Window {
    /** Only a page that was opened by a player's link has this. web/script/reader.js sets it. */
    galloperLink?: {
        send(sheet: string): void;
        /** Says whether that sheet has been sent, and gives the style for saying so. */
        noteOn(sheet: string): [string, string];
        join(builder: LinkedBuilder): void;
    };
}
